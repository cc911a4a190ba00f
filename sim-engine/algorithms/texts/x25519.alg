# X25519, with RFC 7748's names. The shifter clamps the scalar. Infinity comes
# out as 0, since 0 is its own inverse here. With a divider beside it, a core
# stops at X and Z.
input point = x
when not divider
  output x = kx
end
input secret scalar = k of length bits

constant one, nil
constant a24 = (a - 2) / 4 "(a − 2) / 4"
constant R2, unit
plain nineteen = 19
variable xm for multiplier
variable X[X2, X3], Z[Z2, Z3] for adder
variable num, den, z2, pow, z9, z11, e5, e10, e20, e40, e50, e100, e200, e250, inv for multiplier
variable U[2]
when divider
  output X, Z
end

# Doubles (X2, Z2), and adds it to (X3, Z3). 6M + 4S + 8A.
formula step(X2, Z2, X3, Z3, x) -> Xdbl, Zdbl, Xsum, Zsum "Ladder step"
  s2 = X2 + Z2; d2 = X2 - Z2; s3 = X3 + Z3; d3 = X3 - Z3
  ss = s2^2; dd = d2^2; e = ss - dd; Xdbl = ss * dd
  ae = a24 * e; f = ss + ae; Zdbl = e * f
  g = d3 * s2; h = s3 * d2; plus = g + h; minus = g - h
  Xsum = plus^2; mm = minus^2; Zsum = x * mm
end

# A multiplier that is made for this field reads only 255 bits of x, and reduces
# them.
formula ladder-start() -> X2, Z2, X3, Z3 "Start the ladder"
  X2 = one; Z2 = nil; X3 = x * one; Z3 = one
end

formula start-in-form(x) -> X2, Z2, X3, Z3, xm "Start the ladder"
  X2 = one; Z2 = nil; xm = x * R2; X3 = xm; Z3 = one
end

# Any other reads the top bit too, which is worth 19. It is set if x − 19 is not
# below p.
formula mask() -> less, same "Leave out the top bit of x"
  w = x - nineteen; r = w + nil; less = r + nil
  d = w - r; same = x + nil; test(d)
end

formula invert-branch(v) -> pow "Inversion: square"
  pow = v^2
end

formula invert-join(v, factor) -> next
  next = v * factor
end

# result = base, squared so many times, times factor.
macro link(result, base, squarings, factor)
  pow = invert-branch(base)
  repeat squarings - 1
    pow = invert-branch(pow) as invert-square
  end
  result = invert-join(pow, factor) "Inversion: multiply"
end

formula invert-start(X2, Z2) -> den, num "Bring X and Z to the multiplier"
  den = Z2; num = X2
end

point doubled = X[bit], Z[bit]
point added = X[1 ^ bit], Z[1 ^ bit]

phase setup "Setup"
  load k
  when whole_slots and slot_bits > bits
    point u = xm
    U[0], U[1] = mask() unreduced
    X[0], Z[0], X[1], Z[1], xm = start-in-form(U[zero]) as ladder-start
    block clear-flag "Clear the zero flag"
      test(one)
    end
  else
    when radix_bits > 0
      point u = xm
      X[0], Z[0], X[1], Z[1], xm = start-in-form(x) as ladder-start
    else
      point u = x
      X[0], Z[0], X[1], Z[1] = ladder-start()
    end
  end

phase precompute "Precomputation"

phase loop "Main loop"
  for length bits
    when divider
      doubled, added = step(doubled, added, u)
    else
      doubled, added = step(doubled, added, u) borrowing z2, pow, z9, z11, e5, e10, e20, e40, e50, e100, e200, e250, inv
    end
  end

phase affine "To affine"
  when not divider
    # Bernstein's chain for p − 2: 254 squarings and 11 multiplications. e<n> is
    # den^(2^n − 1).
    invert-start(X[0], Z[0])
    z2 = invert-branch(den)
    link(z9, z2, 2, den)
    z11 = invert-join(z9, z2) "Inversion: multiply"
    link(e5, z11, 1, z9)
    link(e10, e5, 5, e5)
    link(e20, e10, 10, e10)
    link(e40, e20, 20, e20)
    link(e50, e40, 10, e10)
    link(e100, e50, 50, e50)
    link(e200, e100, 100, e100)
    link(e250, e200, 50, e50)
    link(inv, e250, 5, z11)
    when radix_bits > 0
      block affine "To the affine coordinate"
        km = num * inv; kx = km * unit
      end
    else
      block affine "To the affine coordinate"
        kx = num * inv
      end
    end
  end
