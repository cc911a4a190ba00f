# Lim and Lee's comb, with eight table points and a real addition in every
# column. Each entry carries one extra P, so that a column of zeros has a point
# to add. Starting from −P keeps the sum exactly P short throughout, and one
# last addition makes that up.
input point = x, y
output x = kx, y = ky
input secret scalar = k of length bits

use jacobian
digits columns of 3
let columns = (length + 2) / 3
point U, V, T[8]

# After an addition whose Z came out zero: leaves U + V in Q.
macro mend-sum()
  if UZ == 0
    Q = copy-point(V) "Infinity plus a point"
  else
    if VZ == 0
      Q = copy-point(U) "A point plus infinity"
    else
      if X == 0
        Q = double(U)
      end
    end
  end
end

routine twice
  Q = double(Q) as table-double
end

routine sum
  Q = add(U, V) testing Z3
  if zero
    mend-sum()
  end
end

# The next entries are the first ones plus Q.
macro extend(filled)
  V = copy-point(Q) "Keep the tooth’s point"
  each i from 0 to filled - 1
    U = copy-point(T[i]) "Fetch table point {i}"
    sum()
    T[filled + i] = copy-point(Q) "Store table point {filled + i}"
  end
end

formula negate(X1, Y1) -> X, Y, Z "Start from −P"
  X = X1; nil = Y1 - Y1; Y = nil - Y1; Z = one
end

phase setup "Setup"
  load k

# Entry d is (1 + d0 + d1·2^c + d2·2^2c)·P, for c columns and the bits d2 d1 d0
# of d.
phase precompute "Precomputation"
  if not reuse
    X, Y = into-form(x, y) as enter
    block lift "Set Z to one"
      Z = one
    end
    T[0] = copy-point(Q) "Store table point 0"
    twice()
    T[1] = copy-point(Q) "Store table point 1"
    repeat columns - 1
      twice()
    end
    extend(2)
    Q = copy-point(V) "Resume doubling"
    repeat columns
      twice()
    end
    extend(4)
  end

phase loop "Main loop"
  negate(TX[0], TY[0])
  for columns columns
    U = double(Q)
    Q = add(U, T[column]) testing Z3
    if zero
      V = copy-point(T[column]) "Fetch the column’s point"
      mend-sum()
    end
  end
  U = copy-point(Q) "Keep the sum"
  V = copy-point(T[0]) "Fetch table point 0"
  sum()

phase affine "To affine"
  to-affine()
