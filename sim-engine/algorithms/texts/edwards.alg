# Extended coordinates on a twisted Edwards curve, by Hisil, Wong, Carter and
# Dawson: x = X/Z, y = Y/Z and xy = T/Z. The addition is complete, so no point
# is a special case.
constant a, d, one, R2, unit
constant d2 = 2 * d "2d"
use prime-inversion
coordinates X, Y, Z, T
variable X, Y, Z, T, xm, ym, tm
point Q = X, Y, Z, T
point P = xm, ym, one, tm
point O[2]

when a == p - 1
  # 8M + 7A.
  formula double(X1, Y1, Z1, T1) -> X3, Y3, Z3, T3 "Point doubling"
    xx = X1 * X1; yy = Y1 * Y1; zz = Z1 * Z1
    C = zz + zz; xy = X1 * Y1; E = xy + xy
    H = xx + yy; G = yy - xx; F = C - G
    X3 = E * F; Y3 = G * H; Z3 = F * G; T3 = E * H
  end

  # 9M + 9A.
  formula add(X1, Y1, Z1, T1, X2, Y2, Z2, T2) -> X3, Y3, Z3, T3 "Point addition"
    m1 = Y1 - X1; m2 = Y2 - X2; A = m1 * m2
    p1 = Y1 + X1; p2 = Y2 + X2; B = p1 * p2
    dt = d2 * T2; C = T1 * dt; zz = Z1 * Z2; D = zz + zz
    E = B - A; F = D - C; G = D + C; H = B + A
    X3 = E * F; Y3 = G * H; Z3 = F * G; T3 = E * H
  end
else
  # 9M + 5A.
  formula double(X1, Y1, Z1, T1) -> X3, Y3, Z3, T3 "Point doubling"
    xx = X1 * X1; yy = Y1 * Y1; zz = Z1 * Z1
    C = zz + zz; xy = X1 * Y1; E = xy + xy
    D = a * xx; H = yy - D; G = yy + D; F = C - G
    X3 = E * F; Y3 = G * H; Z3 = F * G; T3 = E * H
  end

  # 11M + 7A.
  formula add(X1, Y1, Z1, T1, X2, Y2, Z2, T2) -> X3, Y3, Z3, T3 "Point addition"
    A = X1 * X2; B = Y1 * Y2; dt = d * T2; C = T1 * dt; D = Z1 * Z2
    p1 = X1 + Y1; p2 = X2 + Y2; pp = p1 * p2; ab = A + B; E = pp - ab
    F = D - C; G = D + C; aa = a * A; H = B - aa
    X3 = E * F; Y3 = G * H; Z3 = F * G; T3 = E * H
  end
end

formula copy-point(X1, Y1, Z1, T1) -> X2, Y2, Z2, T2
  X2 = X1; Y2 = Y1; Z2 = Z1; T2 = T1
end

formula neutral() -> X, Y, Z, T "Start from the neutral element"
  X = one - one; Y = one; Z = one; T = one - one
end

formula both-signs(X1, Y1, Z1, T1) -> X2, Y2, Z2, T2, X3, Y3, Z3, T3 "A point and its negative"
  X2 = X1; Y2 = Y1; Z2 = Z1; T2 = T1
  nil = X1 - X1; X3 = nil - X1; Y3 = Y1; Z3 = Z1; T3 = nil - T1
end

formula into-form(x, y) -> xm, ym, tm "Into Montgomery form"
  xm = x * R2; ym = y * R2; tm = xm * ym
end

# The neutral element is the point (0, 1), so Z is never zero.
formula affine() -> kx, ky "To affine coordinates"
  i = inv * unit; kx = X * i; ky = Y * i; test(Z)
end

formula scale(X1, Y1, Z1, T1) -> X2, Y2, Z2, T2 "Randomise the coordinates"
  X2 = X1 * lambda; Y2 = Y1 * lambda; Z2 = Z1 * lambda; T2 = T1 * lambda
end

macro enter()
  into-form(x, y) as enter
end

macro clear()
  Q = neutral() as clear
end

macro double-point(R)
  R = double(R)
end

macro add-plainly(S, R, A)
  S = add(R, A)
end

macro add-evenly(R)
  R = add(R, O[1])
end

macro to-affine()
  inverse(Z)
  affine()
end
