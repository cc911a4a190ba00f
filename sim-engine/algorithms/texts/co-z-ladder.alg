# The Montgomery ladder on x alone, with one Z for both points, after Hutter,
# Joye and Sierra. That saves three products in every step. Nothing branches.
#
# Z is zero while one of the two is infinity, and the other's X is zero then.
# The step keeps that state when it doubles infinity. When it doubles the other,
# which is P or −P, it gives all zeros, and the flag then adds what is right:
# x(2P) and x(P), over their common Z.
input point = x, y
output x = kx, y = ky
input secret scalar = k of length bits

constant a, b, one, R2, unit
constant b4 = 4 * b "4b"
use prime-inversion
use ordinate
variable ym, den, RX[2], RZ, SX[2], SY[2], W[2], FD[2], FA[2], FZ[2]
blind RX[0], FD[1], FA[1], FZ[1]

# 16M + 12A.
formula step(XA, XD, Z, xP) -> Xsum, Xdbl, Znew "Ladder step"
  zz = Z * Z; az = a * zz; zzz = zz * Z; bz = b4 * zzz
  d = XA - XD; U = d * d; s = XA + XD; xx = XA * XD; f = xx + az
  fs = f * s; fs2 = fs + fs; N = fs2 + bz
  dd = XD * XD; g = dd + az; gx = g * XD
  gx2 = gx + gx; gx4 = gx2 + gx2; V = gx4 + bz
  h = dd - az; hh = h * h; x2 = XD + XD; xb = x2 * bz; M = hh - xb
  uv = U * V; Znew = uv * Z; vn = V * N
  xz = xP * Znew; Xsum = vn - xz; Xdbl = U * M
end

formula ladder-start(x, y) -> X0, X1, Z, ny, w, D0, A0, Z0, D1, A1, Z1 "Start the ladder"
  X0 = one; X1 = one - one; Z = X1; ny = X1 - y
  w = one; D0 = X1; A0 = X1; Z0 = X1
  y2 = y + y; Z1 = y2 * y2; A1 = x * Z1
  xx = x * x; h = xx - a; hh = h * h; x2 = x + x; xb = x2 * b4; D1 = hh - xb
end

phase setup "Setup"
  load k
  SX[1], ym = enter()
  RX[0], RX[1], RZ, SY[1], W[0], FD[0], FA[0], FZ[0], FD[1], FA[1], FZ[1] = ladder-start(SX[1], ym)

phase loop "Main loop"
  for length bits
    block probe "Is one of the points infinity?"
      W[1] = RX[bit]; test(RZ)
    end
    together step "Ladder step"
      test(W[zero])
      RX[1 ^ bit], RX[bit], RZ = step(RX[1 ^ bit], RX[bit], RZ, SX[1])
    end
    block mend "Leave infinity, or add zeros"
      RX[bit] = RX[bit] + FD[zero]; RX[1 ^ bit] = RX[1 ^ bit] + FA[zero]
      RZ = RZ + FZ[zero]
    end
  end

phase affine "To affine"
  W[1] = RX[1]
  to-affine(RX[0], RZ, RX[1], RZ)
  block flag "Is the result infinity?"
    test(W[zero])
  end
