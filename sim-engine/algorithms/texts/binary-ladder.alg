# The Montgomery ladder over GF(2^m), from (X1, Z1) = infinity and (X2, Z2) = P.
# Nothing branches, and six variables hold all that passes from block to block.
input point = x, y
output x = kx, y = ky
input secret scalar = k of length bits

constant c, one
use binary-inversion
variable X[X1, X2], Z[Z1, Z2], W[W1, W2]

formula ladder-start() -> X1, Z1, X2, Z2 "Start the ladder"
  X1 = one; Z1 = one - one; X2 = x; Z2 = one
end

# López and Dahab's step on x = X/Z, with c = √b: (Xa, Za) takes the sum, and
# (Xd, Zd) is doubled.
when not square_twice
  # 6M + 5S + 3A.
  formula step(Xa, Za, Xd, Zd) -> Xsum, Zsum, Xdbl, Zdbl "Ladder step"
    P = Xa * Zd; Q = Za * Xd
    S = P + Q; Zsum = S^2; N = P * Q; xZ = Zsum * x; Xsum = N + xZ
    zz = Zd^2; M = zz * c
    T = Xd^2; Zdbl = T * zz; MM = M^2; TT = T^2; Xdbl = TT + MM
  end
else
  # A machine with squarers to spare computes Z² twice, so that its multipliers
  # share no wire.
  formula step(Xa, Za, Xd, Zd) -> Xsum, Zsum, Xdbl, Zdbl "Ladder step"
    P = Xa * Zd; Q = Za * Xd
    S = P + Q; Zsum = S^2; N = P * Q; xZ = Zsum * x; Xsum = N + xZ
    zz = Zd^2; zc = Zd^2; M = zc * c
    T = Xd^2; Zdbl = T * zz; MM = M^2; TT = T^2; Xdbl = TT + MM
  end
end

# From kP = X1/Z1 and (k + 1)P = X2/Z2: x(kP) is l5/l11, and y(kP) is
# (x(kP) + x)·l10/l11 + y. The names are those of Fig. 7 of Saqib et al., in an
# order that needs only three temporaries.
formula recover(X1, Z1, X2, Z2) -> l5, l10, l11 "Recover y"
  test(Z2)
  l2 = Z1 * x; l3 = l2 + X1; l4 = Z2 * x
  l5 = l4 * X1; l6 = l4 + X2; l7 = l3 * l6
  l1 = Z1 * Z2; xx = x^2; l8 = xx + y; l9 = l1 * l8; l10 = l7 + l9; l11 = x * l1
end

# If (k + 1)P is infinity this divides by zero and gives (0, y), where
# −P = (x, x + y) is right. The zero flag then picks x, in place of 0, as what
# to add to both coordinates.
formula affine(l5, l10, inv) -> xk, l13, yk, nil, fix "To affine coordinates"
  xk = l5 * inv; l13 = inv * l10; l15 = xk + x; l16 = l15 * l13
  yk = l16 + y; nil = x - x; fix = x
end

formula select(xk, yk, fix) -> kx, ky "Mend the case kP = −P"
  kx = xk + fix; ky = yk + fix
end

formula flag(Z1) "Is the result infinity?"
  test(Z1)
end

point doubled = X[bit], Z[bit]
point added = X[1 ^ bit], Z[1 ^ bit]

phase setup "Setup"
  load k
  X[0], Z[0], X[1], Z[1] = ladder-start()

phase precompute "Precomputation"

phase loop "Main loop"
  for length bits
    added, doubled = step(added, doubled) borrowing W
  end

phase affine "To affine"
  X[0], X[1], Z[1] = recover(X[0], Z[0], X[1], Z[1]) borrowing W
  inverse(Z[1], W[0], W[1])
  X[0], Z[1], X[1], W[0], W[1] = affine(X[0], X[1], W[0])
  select(X[0], X[1], W[zero])
  flag(Z[0])
