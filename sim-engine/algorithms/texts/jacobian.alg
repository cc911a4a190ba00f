# Jacobian coordinates: x = X/Z², y = Y/Z³. Small multiples are written as
# additions.
constant a, one, R2, unit
use prime-inversion
use projective
variable X, Y, Z, xm, ym
point Q = X, Y, Z
point P = xm, ym, one
point mark = X
point O[2]
variable N[2], D[2], uc, us, sc, zc

# IEEE P1363, for any a. 10M + 13A.
formula double(X, Y, Z) -> X3, Y3, Z3 "Point doubling"
  zz = Z * Z; z4 = zz * zz; az4 = a * z4
  xx = X * X; xx2 = xx + xx; xx3 = xx2 + xx; m = xx3 + az4
  yz = Y * Z; Z3 = yz + yz
  yy = Y * Y; xyy = X * yy; xyy2 = xyy + xyy; s = xyy2 + xyy2
  mm = m * m; s2 = s + s; X3 = mm - s2
  y4 = yy * yy; y4x2 = y4 + y4; y4x4 = y4x2 + y4x2; t = y4x4 + y4x4
  d = s - X3; md = m * d; Y3 = md - t
end

# IEEE P1363. 16M + 8A and a halving. Z3 is zero for P + (−P), which is right,
# and also for an infinite input and for P + P, where X3 is zero too.
when halves
  formula add(X1, Y1, Z1, X2, Y2, Z2) -> X3, Y3, Z3 "Point addition"
    z2z2 = Z2 * Z2; u1 = X1 * z2z2; z2c = z2z2 * Z2; s1 = Y1 * z2c
    z1z1 = Z1 * Z1; u2 = X2 * z1z1; z1c = z1z1 * Z1; s2 = Y2 * z1c
    w = u1 - u2; r = s1 - s2; t = u1 + u2; m = s1 + s2
    z12 = Z1 * Z2; Z3 = z12 * w
    ww = w * w; tww = t * ww; rr = r * r; X3 = rr - tww
    x3x2 = X3 + X3; v = tww - x3x2; vr = v * r
    www = ww * w; mwww = m * www; y3x2 = vr - mwww; Y3 = half(y3x2)
  end
else
  # Cohen, Miyaji and Ono's, which has the same zeros. 16M + 7A.
  formula add(X1, Y1, Z1, X2, Y2, Z2) -> X3, Y3, Z3 "Point addition"
    z2z2 = Z2 * Z2; u1 = X1 * z2z2; y1z = Y1 * Z2; s1 = y1z * z2z2
    z1z1 = Z1 * Z1; u2 = X2 * z1z1; y2z = Y2 * Z1; s2 = y2z * z1z1
    w = u2 - u1; r = s2 - s1; t = u1 + u2
    z12 = Z1 * Z2; Z3 = z12 * w
    ww = w * w; tww = t * ww; rr = r * r; X3 = rr - tww
    v = u1 * ww; e = v - X3; re = r * e
    sw = s1 * w; swww = sw * ww; Y3 = re - swww
  end
end

# Brings both points to the one Z that is zc. 13M + 7A.
formula slopes(X1, Y1, Z1, X2, Y2, Z2) -> r, w, m, t, u1, us, s1, z12
  z2z2 = Z2 * Z2; u1 = X1 * z2z2; z2c = z2z2 * Z2; s1 = Y1 * z2c
  z1z1 = Z1 * Z1; u2 = X2 * z1z1; z1c = z1z1 * Z1; s2 = Y2 * z1c
  w = u2 - u1; r = s2 - s1; us = u1 + u2; t = s1 + s2
  z12 = Z1 * Z2; zz = z12 * z12; z4 = zz * zz; az4 = a * z4
  uu = u1 * u1; uu2 = uu + uu; uu3 = uu2 + uu; m = uu3 + az4
end

# 8M + 3A.
formula along-slope(r, w) -> X3, Y3, Z3 "Addition: the third point" role add
  Z3 = zc * w; ww = w * w; rr = r * r; uww = us * ww; X3 = rr - uww
  v = uc * ww; d = v - X3; rd = r * d
  www = ww * w; swww = sc * www; Y3 = rd - swww
end

formula both-signs(X1, Y1, Z1) -> X2, Y2, Z2, X3, Y3, Z3 "A point and its negative"
  X2 = X1; Y2 = Y1; Z2 = Z1; X3 = X1; nil = Y1 - Y1; Y3 = nil - Y1; Z3 = Z1
end

formula into-form(x, y) -> xm, ym "Into Montgomery form"
  xm = x * R2; ym = y * R2
end

formula affine() -> kx, ky "To affine coordinates"
  i2 = inv * inv; i3 = i2 * inv; xm = X * i2; ym = Y * i3
  kx = xm * unit; ky = ym * unit; test(Z)
end

formula scale(X1, Y1, Z1) -> X2, Y2, Z2 "Randomise the coordinates"
  ll = lambda * lambda; lll = ll * lambda; X2 = X1 * ll
  Y2 = Y1 * lll; Z2 = Z1 * lambda
end

macro enter()
  into-form(x, y) as enter
end

macro double-point(R)
  R = double(R)
end

macro add-plainly(S, R, A)
  S = add(R, A)
end

macro add-to-finite()
  Q = add(Q, P) testing Z3
end

macro find-slopes(R, A)
  N[0], D[0], N[1], D[1], uc, us, sc, zc = slopes(R, A)
end

macro follow-slope(S)
  S = along-slope(N[zero], D[zero])
end

macro to-affine()
  inverse(Z)
  affine()
end
