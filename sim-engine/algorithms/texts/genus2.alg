# Left-to-right double-and-add on divisors of weight 2, on the curve
# y² + xy = x⁵ + f1·x + f0. (U1, U0, V1, V0, Z) stands for
# u = x² + (U1/Z)·x + U0/Z, v = (V1/Z)·x + V0/Z.
# Outside the frequent case each formula gives Z = 0, and keeps it so. One
# test at the end therefore finds a failure anywhere on the way. The zero
# divisor has no coordinates, so `begun` tells k = 0 from such a run.
input point = u1, u0, v1, v0
output u1 = ku1, u0 = ku0, v1 = kv1, v0 = kv0
input secret scalar = k of length bits

constant one, f1, f0
use binary-inversion
variable U1, U0, V1, V0, Z, begun, inv, pow
point Q = U1, U0, V1, V0, Z

# Adds the affine divisor (a1, a0, b1, b0): Pontow's Table 2.2, corrected.
# 38M + 5S + 30A.
formula add(a1, a0, b1, b0) -> U1n, U0n, V1n, V0n, Zn "Divisor addition"
  a1z = a1 * Z; z1 = a1z + U1; a0z = a0 * Z; z2 = a0z + U0
  t1 = a1 * z1; z3 = t1 + z2
  t2 = z2 * z3; z1z1 = z1^2; t3 = z1z1 * a0; r = t2 + t3
  b0z = b0 * Z; w0 = b0z + V0; b1z = b1 * Z; w1 = b1z + V1
  w2 = z3 * w0; w3 = z1 * w1
  t4 = z3 + z1; t5 = w0 + w1; t6 = t4 * t5; t7 = a1 + one; t8 = w3 * t7
  t9 = t6 + w2; s1 = t9 + t8; t10 = a0 * w3; s0 = w2 + t10
  R = Z * r; s0z = s0 * Z; s3 = s1 * Z; Ra = R * s3; S3 = s3^2
  S = s0z * s1; Sa = s3 * s1; Sb = s0z * s3; Rb = Ra * Sa
  l2a = Sa * U1; l0 = S * U0; t11 = Sa + S; t12 = U1 + U0; t13 = t11 * t12
  t14 = t13 + l2a; l1 = t14 + l0; l2b = l2a + Sb
  s0s0 = s0z^2; s1s1 = s1^2; t15 = s1s1 * z1; t16 = z1 + U1; t17 = t15 * t16
  t18 = z2 * Sa; t19 = r * z1; t20 = s3 + t19; t21 = R * t20
  t22 = s0s0 + t17; t23 = t22 + t18; P0 = t23 + t21
  t24 = Sa * z1; RR = R^2; P1 = t24 + RR
  l2 = l2b + P1; t25 = P0 * l2; t26 = S3 * l0; q0 = t25 + t26
  t27 = P1 * l2; t28 = P0 + l1; t29 = S3 * t28; q1 = t27 + t29
  Zn = Ra * S3; U1n = Ra * P1; U0n = Ra * P0
  t30 = Rb * V0; V0n = q0 + t30; t31 = V1 + Z; t32 = Rb * t31; V1n = q1 + t32
end

# Lange's projective doubling, for this shape of curve. 30M + 6S + 21A.
formula double() -> U1n, U0n, V1n, V0n, Zn "Divisor doubling"
  zz = Z^2; vv = V1^2; k1 = U1^2; i0 = U1 * Z; r = zz * U0
  t1 = U1 * k1; t2 = Z * V1; t3 = t2 + vv; t4 = Z * t3; k0 = t1 + t4
  w0 = k0 * i0; w1 = k1 * Z; t5 = i0 + Z; t6 = k0 + k1; t7 = t5 * t6
  t8 = U1 + one; t9 = t8 * w1; t10 = t7 + w0; s3 = t10 + t9; s1 = s3 * Z
  t11 = Z * U0; t12 = t11 * w1; s0 = w0 + t12
  R = zz * r; Ra = R * s1; S1 = s1^2; S0 = s0^2
  p1 = s1 * s3; p0 = s0 * s3; S = p0 * Z; Rb = Ra * p1
  l2a = U1 * p1; l0 = U0 * p0; t13 = p1 + p0; t14 = U1 + U0; t15 = t13 * t14
  t16 = t15 + l2a; l1 = t16 + l0
  P0 = S0 + Ra; P1 = R^2
  t17 = l2a + S; l2 = t17 + P1; t18 = P0 * l2; t19 = S1 * l0; q0 = t18 + t19
  t20 = P1 * l2; t21 = P0 + l1; t22 = S1 * t21; q1 = t20 + t22
  Zn = S1 * Ra; U1n = Ra * P1; U0n = Ra * P0
  t23 = Rb * V0; V0n = q0 + t23; t24 = Rb * V1; t25 = q1 + t24; V1n = t25 + Zn
end

when short_doubling
  # Lange and Stevens's affine doubling without its denominators. It uses the
  # curve's equation. 16M + 8S + 7A.
  formula double() -> U1n, U0n, V1n, V0n, Zn "Divisor doubling"
    A = U0^2; B = U1^2; C = Z^2; v0v0 = V0^2; v1v1 = V1^2
    fc = f0 * C; W = fc + v0v0
    D = C * W; E = A * C; F = B * W; G = A * B; H = E + F
    dd = D^2; ee = E^2; gg = G^2; hd = H * D; P0 = gg + hd; wdd = W * dd
    Zn = dd * D; U1n = ee * D; U0n = P0 * D
    t1 = G * hd; t2 = E * ee; t3 = v1v1 * wdd; t4 = t1 + t2; V1n = t4 + t3
    t5 = H * P0; t6 = f1 * Zn; t7 = A * wdd; t8 = t5 + t6; V0n = t8 + t7
  end
end

formula copy-point() -> U1n, U0n, V1n, V0n, Zn, begun "Take the input divisor"
  U1n = u1; U0n = u0; V1n = v1; V0n = v0; Zn = one; begun = one
end

phase setup "Setup"
  load k
  block clear "Start from the zero divisor"
    Z = one - one; begun = Z
  end

phase precompute "Precomputation"

phase loop "Main loop"
  for length bits
  first
    Q, begun = copy-point()
  later
    Q = double()
    if bit
      Q = add(u1, u0, v1, v0)
    end
  end

phase affine "To affine"
  if Z == 0
    if begun != 0
      refuse
    end
  else
    inverse(Z, inv, pow)
    block affine "To affine coordinates"
      ku1 = U1 * inv; ku0 = U0 * inv; kv1 = V1 * inv; kv0 = V0 * inv
    end
  end
