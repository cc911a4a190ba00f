# The Montgomery ladder on x alone, from R[0] = infinity and R[1] = P. The
# scalar's bit chooses addresses, never instructions: R[bit] is doubled, and the
# other takes the sum. Nothing branches.
input point = x, y
output x = kx, y = ky
input secret scalar = k of length bits

constant a, b, one, R2, unit
use prime-inversion
use ordinate
variable ym, den, RX[2], RZ[2], SX[2], SY[2]

formula ladder-start(x, y) -> X1, Z1, X2, Z2, ny "Start the ladder"
  X1 = one; Z1 = one - one; X2 = x; Z2 = one; ny = Z1 - y
end

# The step of Fischer et al.: P + Q and 2Q from x = X/Z and xD = x(Q − P).
# 19M + 14A. t<i> is operation (i) of Laue and Huss's Algorithm 1.
formula step(XP, ZP, XQ, ZQ, xD) -> Xsum, Zsum, Xdbl, Zdbl "Ladder step"
  t1 = XQ * ZP; t2 = ZQ * XP; t3 = t2 + t1; t4 = t2 - t1
  Zsum = t4 * t4; t6 = ZP * ZQ; t7 = a * t6; t8 = t6 * t6
  t9 = XP * XQ; t10 = b * t8; t11 = t9 + t7; t12 = t10 + t10
  t13 = t11 * t3; t14 = xD * Zsum; t15 = t13 + t12; t16 = t15 + t15
  t17 = XQ + XQ; Xsum = t16 - t14; t19 = ZQ + ZQ
  t20 = t17 * t19; t21 = ZQ * ZQ; t22 = XQ * XQ; t23 = a * t21
  t24 = t22 - t23; t25 = t22 + t23; t26 = t21 + t21
  t27 = b * t26; t28 = t25 * t20; t29 = t27 * t26; t30 = t20 * t27
  t31 = t24 * t24; Xdbl = t31 - t30; Zdbl = t28 + t29
end

formula flag(Z1) "Is the result infinity?"
  test(Z1)
end

point doubled = RX[bit], RZ[bit]
point added = RX[1 ^ bit], RZ[1 ^ bit]

phase setup "Setup"
  load k
  SX[1], ym = enter()
  RX[0], RZ[0], RX[1], RZ[1], SY[1] = ladder-start(SX[1], ym)

phase precompute "Precomputation"

phase loop "Main loop"
  for length bits
    added, doubled = step(added, doubled, SX[1])
  end

phase affine "To affine"
  to-affine(RX[0], RZ[0], RX[1], RZ[1])
  flag(RZ[0])
