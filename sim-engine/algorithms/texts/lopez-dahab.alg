# López and Dahab's coordinates on a binary curve: x = X/Z, y = Y/Z².
constant a, b, one
use binary-inversion
use projective
variable X, Y, Z, inv, pow
point Q = X, Y, Z
point P = x, y, one
point mark = X
point O[2]
variable N[2], D[2], E[2], uc, us, sc, zc

# 5M + 5S + 4A.
formula double(X, Y, Z) -> X3, Y3, Z3 "Point doubling"
  xx = X^2; zz = Z^2; Z3 = xx * zz
  x4 = xx^2; z4 = zz^2; bz = b * z4; X3 = x4 + bz
  yy = Y^2; az = a * Z3; t1 = az + yy; t2 = t1 + bz
  t3 = X3 * t2; t4 = bz * Z3; Y3 = t4 + t3
end

# Adds an affine point. 10M + 4S + 8A. Z3 is zero for P + (−P), and for P + P,
# where X3 is zero too.
formula add(X1, Y1, Z1, x2, y2) -> X3, Y3, Z3 "Point addition"
  zz = Z1^2; yz = y2 * zz; A = yz + Y1; xz = x2 * Z1; B = xz + X1; C = Z1 * B
  bb = B^2; az = a * zz; ca = C + az; D = bb * ca; Z3 = C^2; E = A * C
  aa = A^2; ad = aa + D; X3 = ad + E
  xz3 = x2 * Z3; F = X3 + xz3; yz3 = y2 * Z3; G = X3 + yz3
  ef = E * F; zg = Z3 * G; Y3 = ef + zg
end

# Adds any two points, along the slope A/C. 15M + 5S + 9A. Z3 is zero in every
# rare case.
formula add-any(X1, Y1, Z1, X2, Y2, Z2) -> X3, Y3, Z3 "Point addition" role add
  u1 = X1 * Z2; u2 = X2 * Z1; B = u1 + u2; z12 = Z1 * Z2; C = B * z12
  z2z2 = Z2^2; s1 = Y1 * z2z2; z1z1 = Z1^2; s2 = Y2 * z1z1; A = s1 + s2
  Z3 = C^2; ac = A * C; bc = B * C; bbc = B * bc; az = a * Z3; aa = A^2
  t1 = aa + ac; t2 = t1 + bbc; X3 = t2 + az
  ubc = u1 * bc; t3 = ubc + X3; t4 = ac * t3; bb = B^2
  sbb = s1 * bb; t5 = X3 + sbb; t6 = t5 * Z3
  Y3 = t4 + t6
end

# Brings both points to the one Z that is zc. 7M + 3S + 4A.
formula slopes(X1, Y1, Z1, X2, Y2, Z2) -> A, B, C, At, Bt, Ct, u1, us, s1, z12
  u1 = X1 * Z2; u2 = X2 * Z1; B = u1 + u2
  us = u1 + u2; z12 = Z1 * Z2; C = B * z12
  z2z2 = Z2^2; s1 = Y1 * z2z2; z1z1 = Z1^2; s2 = Y2 * z1z1; A = s1 + s2
  uu = u1^2; At = uu + s1; Bt = u1; uz = u1 * z12; Ct = uz + A
end

# 8M + 3S + 6A.
formula along-slope(A, B, C) -> X3, Y3, Z3 "Addition: the third point" role add
  Z3 = C^2; ac = A * C; bc = B * C; bbc = us * bc; az = a * Z3; aa = A^2
  t1 = aa + ac; t2 = t1 + bbc; X3 = t2 + az
  ubc = uc * bc; t3 = ubc + X3; t4 = ac * t3; bb = B^2
  sbb = sc * bb; t5 = X3 + sbb; t6 = t5 * Z3
  Y3 = t4 + t6
end

formula both-signs(X1, Y1, Z1) -> X2, Y2, Z2, X3, Y3, Z3 "A point and its negative"
  X2 = X1; Y2 = Y1; Z2 = Z1; X3 = X1; xz = X1 * Z1; Y3 = Y1 + xz; Z3 = Z1
end

formula affine() -> kx, ky "To affine coordinates"
  kx = X * inv; i2 = inv^2; ky = Y * i2; test(Z)
end

macro enter()
end

macro double-point(R)
  R = double(R) borrowing inv, pow
end

macro add-plainly(S, R, A)
  S = add-any(R, A) borrowing inv, pow
end

macro add-to-finite()
  Q = add(Q, x, y) testing Z3 borrowing inv, pow
end

macro find-slopes(R, A)
  N[0], D[0], E[0], N[1], D[1], E[1], uc, us, sc, zc = slopes(R, A)
end

macro follow-slope(S)
  S = along-slope(N[zero], D[zero], E[zero]) borrowing inv, pow
end

macro to-affine()
  inverse(Z, inv, pow)
  affine()
end
