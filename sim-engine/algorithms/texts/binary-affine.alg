# The textbook formulas on a binary curve, with an inversion in every point
# operation. Z only marks the point as finite: it is 1, or 0 after a division by
# zero. These serve double-and-add alone.
constant a, one
use projective
variable X, Y, Z, den, num
point Q = X, Y, Z
point P = x, y, one
point mark = num

routine divide
  den = invert(den)
end

formula double(inv) -> X3, Y3, Z3 "Point doubling"
  finite = X * inv; Z3 = Z * finite; q = Y * inv; l = X + q; xx = X^2
  ll = l^2; t = ll + l; X3 = t + a; l1 = l + one; m = l1 * X3; Y3 = xx + m
end

formula add(inv) -> X3, Y3, Z3 "Point addition"
  dx = X + x; Z3 = dx * inv; l = num * inv; ll = l^2
  t1 = ll + l; t2 = t1 + X; t3 = t2 + x
  X3 = t3 + a; s = x + X3; m = l * s; t4 = m + X3; Y3 = t4 + y; test(Z3)
end

macro enter()
end

macro double-point(R)
  block double-start "Doubling: the denominator"
    den = X
  end
  divide()
  R = double(den) borrowing num
end

macro add-to-finite()
  block add-start "Addition: the slope’s two parts"
    den = X + x; num = Y + y
  end
  divide()
  Q = add(den)
end

macro to-affine()
  block affine "Give the result"
    kx = X; ky = Y; test(Z)
  end
end
