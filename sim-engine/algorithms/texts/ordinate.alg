# How a ladder on x alone ends, on a Weierstrass curve. It has kept P as
# (SX[1], ym), and −y in SY[1].

# kP = (xg/den, num/den), from kP = X1/Z1, (k + 1)P = X2/Z2 and P = (x, y).
formula recover(X1, Z1, X2, Z2, x, y) -> xg, num, den "Recover y"
  xz = x * Z1; s = xz + X1; d = xz - X1; dd = d * d; minus = X2 * dd
  az = a * Z1; xx = x * X1; f = az + xx; fs = f * s; plus = fs * Z2
  zz = Z1 * Z2; zzz = zz * Z1; bz = b * zzz; bz2 = bz + bz
  n1 = plus + bz2; num = n1 - minus
  y2 = y + y; g = y2 * zz; den = g * Z1; xg = X1 * g
end

formula affine(xg, num, Z2) -> xk, yk "To affine coordinates"
  xk = xg * inv; yk = num * inv; test(Z2)
end

formula leave(xk, yk) -> kx, ky "Select, and leave Montgomery form"
  kx = xk * unit; ky = yk * unit
end

formula enter() -> xm, ym "Into Montgomery form"
  xm = x * R2; ym = y * R2
end

# If (k + 1)P is infinity, the zero flag selects −P.
macro to-affine(X1, Z1, X2, Z2)
  SX[0], SY[0], den = recover(X1, Z1, X2, Z2, SX[1], ym)
  inverse(den)
  SX[0], SY[0] = affine(SX[0], SY[0], Z2)
  leave(SX[zero], SY[zero])
end
