# A fault in the middle of a run nearly always leaves the curve, and such a
# point can give the scalar away. So the result must pass the same check as the
# input, unless it is infinity.
use algorithm

constant a, one, nil, R2
variable FINITE[2], finite

phase confirm "Result check"
  block confirm-start "Is there a point to check?"
    FINITE[0] = one; FINITE[1] = nil
  end
  finite = FINITE[zero]
  when edwards
    constant d
    block confirm "Check the result against the curve’s equation"
      cx = kx * R2; cy = ky * R2; xx = cx * cx; yy = cy * cy
      t = a * xx; left = t + yy; u2 = xx * yy; v = d * u2; right = v + one
      gap = left - right; test(gap)
    end
  else
    constant b
    block confirm "Check the result against the curve’s equation"
      cx = kx * R2; cy = ky * R2; xx = cx * cx; yy = cy * cy
      t = xx + a; tx = t * cx; right = tx + b
      gap = yy - right; fault = gap * finite; test(fault)
    end
  end
  require zero
  test(finite)
