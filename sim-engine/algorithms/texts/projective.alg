# What all coordinates X, Y, Z share, where Z is zero at infinity.
coordinates X, Y, Z

formula copy-point(X1, Y1, Z1) -> X2, Y2, Z2
  X2 = X1; Y2 = Y1; Z2 = Z1
end

formula neutral() -> X, Y, Z "Start from infinity"
  Z = one - one; X = one; Y = one
end

macro clear()
  Q = neutral() as clear
end

# The chord's slope is N/D. Where D is zero, the flag picks the tangent's
# instead, which is infinite for opposite points. Where a point is infinite, the
# flag then picks the other.
macro add-evenly(R)
  block hold "Is the sum so far infinite?"
    O[0] = R
    test(R.Z)
  end
  together slopes "Addition: the chord and the tangent" role add
    find-slopes(R, O[1])
    O[0] = O[zero]
  end
  test(D[0])
  follow-slope(O[1])
  test(zc)
  R = copy-point(O[1 ^ zero]) "Select the sum"
end
