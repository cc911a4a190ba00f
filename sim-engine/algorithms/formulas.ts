// The group operations. Small multiples are written as additions.

/** IEEE P1363 doubling in Jacobian coordinates, (X/Z², Y/Z³), for any a. 10M + 13A. */
export const JACOBIAN_DOUBLE = `
  zz = Z * Z; z4 = zz * zz; az4 = a * z4
  xx = X * X; xx2 = xx + xx; xx3 = xx2 + xx; m = xx3 + az4
  yz = Y * Z; Z3 = yz + yz
  yy = Y * Y; xyy = X * yy; xyy2 = xyy + xyy; s = xyy2 + xyy2
  mm = m * m; s2 = s + s; X3 = mm - s2
  y4 = yy * yy; y4x2 = y4 + y4; y4x4 = y4x2 + y4x2; t = y4x4 + y4x4
  d = s - X3; md = m * d; Y3 = md - t`;

/**
 * IEEE P1363 addition. 16M + 8A and a halving. Z3 is zero for P + (−P), which is right, and also
 * for an infinite input and for P + P, where X3 is zero too.
 */
export const JACOBIAN_ADD = `
  z2z2 = Z2 * Z2; u1 = X1 * z2z2; z2c = z2z2 * Z2; s1 = Y1 * z2c
  z1z1 = Z1 * Z1; u2 = X2 * z1z1; z1c = z1z1 * Z1; s2 = Y2 * z1c
  w = u1 - u2; r = s1 - s2; t = u1 + u2; m = s1 + s2
  z12 = Z1 * Z2; Z3 = z12 * w
  ww = w * w; tww = t * ww; rr = r * r; X3 = rr - tww
  x3x2 = X3 + X3; v = tww - x3x2; vr = v * r
  www = ww * w; mwww = m * www; y3x2 = vr - mwww; Y3 = half(y3x2)`;

/**
 * The ladder step of Fischer et al.: P + Q and 2Q from x = X/Z and xD = x(Q − P). 19M + 14A.
 * t<i> is operation (i) of Laue and Huss's Algorithm 1.
 */
export const FISCHER_STEP = `
  t1 = XQ * ZP; t2 = ZQ * XP; t3 = t2 + t1; t4 = t2 - t1
  Zsum = t4 * t4; t6 = ZP * ZQ; t7 = a * t6; t8 = t6 * t6
  t9 = XP * XQ; t10 = b * t8; t11 = t9 + t7; t12 = t10 + t10
  t13 = t11 * t3; t14 = xD * Zsum; t15 = t13 + t12; t16 = t15 + t15
  t17 = XQ + XQ; Xsum = t16 - t14; t19 = ZQ + ZQ
  t20 = t17 * t19; t21 = ZQ * ZQ; t22 = XQ * XQ; t23 = a * t21
  t24 = t22 - t23; t25 = t22 + t23; t26 = t21 + t21
  t27 = b * t26; t28 = t25 * t20; t29 = t27 * t26; t30 = t20 * t27
  t31 = t24 * t24; Xdbl = t31 - t30; Zdbl = t28 + t29`;

/** kP = (xg/den, num/den), from kP = X1/Z1, (k + 1)P = X2/Z2 and P = (x, y). */
export const FISCHER_RECOVER = `
  xz = x * Z1; s = xz + X1; d = xz - X1; dd = d * d; minus = X2 * dd
  az = a * Z1; xx = x * X1; f = az + xx; fs = f * s; plus = fs * Z2
  zz = Z1 * Z2; zzz = zz * Z1; bz = b * zzz; bz2 = bz + bz
  n1 = plus + bz2; num = n1 - minus
  y2 = y + y; g = y2 * zz; den = g * Z1; xg = X1 * g`;

/** Doubling in López-Dahab coordinates, (X/Z, Y/Z²). 5M + 5S + 4A. */
export const LOPEZ_DAHAB_DOUBLE = `
  xx = X^2; zz = Z^2; Z3 = xx * zz
  x4 = xx^2; z4 = zz^2; bz = b * z4; X3 = x4 + bz
  yy = Y^2; az = a * Z3; t1 = az + yy; t2 = t1 + bz
  t3 = X3 * t2; t4 = bz * Z3; Y3 = t4 + t3`;

/** Adds an affine point. 10M + 4S + 8A. Its exceptions show as those of the Jacobian addition do. */
export const LOPEZ_DAHAB_ADD = `
  zz = Z1^2; yz = y2 * zz; A = yz + Y1; xz = x2 * Z1; B = xz + X1; C = Z1 * B
  bb = B^2; az = a * zz; ca = C + az; D = bb * ca; Z3 = C^2; E = A * C
  aa = A^2; ad = aa + D; X3 = ad + E
  xz3 = x2 * Z3; F = X3 + xz3; yz3 = y2 * Z3; G = X3 + yz3
  ef = E * F; zg = Z3 * G; Y3 = ef + zg`;

/**
 * López and Dahab's ladder step on x = X/Z, with c = √b: (Xa, Za) takes the sum, and (Xd, Zd) is
 * doubled. 6M + 5S + 3A. Z² is `zz` to one product and `zc` to the other, which a machine with
 * squarers to spare computes twice so that its multipliers share no wire.
 */
export function binaryLadderStep(squareTwice: boolean): string {
  return `
    P = Xa * Zd; Q = Za * Xd
    S = P + Q; Zsum = S^2; N = P * Q; xZ = Zsum * x; Xsum = N + xZ
    zz = Zd^2; ${squareTwice ? 'zc = Zd^2; M = zc * c' : 'M = zz * c'}
    T = Xd^2; Zdbl = T * zz; MM = M^2; TT = T^2; Xdbl = TT + MM`;
}

/**
 * From kP = X1/Z1 and (k + 1)P = X2/Z2: x(kP) is l5/l11, and y(kP) is (x(kP) + x)·l10/l11 + y. The
 * names are those of Fig. 7 of Saqib et al., in an order that needs only three temporaries.
 */
export const BINARY_RECOVER = `
  l2 = Z1 * x; l3 = l2 + X1; l4 = Z2 * x; l5 = l4 * X1; l6 = l4 + X2; l7 = l3 * l6
  l1 = Z1 * Z2; xx = x^2; l8 = xx + y; l9 = l1 * l8; l10 = l7 + l9; l11 = x * l1`;

/** The step of RFC 7748: doubles (X2, Z2), and adds it to (X3, Z3). 6M + 4S + 8A. */
export const X25519_STEP = `
  s2 = X2 + Z2; d2 = X2 - Z2; s3 = X3 + Z3; d3 = X3 - Z3
  ss = s2^2; dd = d2^2; e = ss - dd; Xdbl = ss * dd
  ae = a24 * e; f = ss + ae; Zdbl = e * f
  g = d3 * s2; h = s3 * d2; plus = g + h; minus = g - h
  Xsum = plus^2; mm = minus^2; Zsum = x * mm`;
