# A fixed, signed window. An odd number is a 1 followed by digits that are all
# +1 or −1: bit i + 1 gives the sign of digit i. So each window of bits is an
# odd digit, and none is zero. The shifter gives its sign as `bit`, and its size
# as `column`. An even scalar is made odd, and P is taken off again at the end.
# Every window does the same work, and nothing branches.
input point = x, y
output x = kx, y = ky
input secret scalar = k of length bits

use points
digits windows of window
let entries = 2^(window - 1)
point M[entries]

routine twice
  double-point(Q)
end

routine sum
  add-evenly(Q)
end

phase setup "Setup"
  load k
  enter()

# Entry i is (2i + 1)·P. The last holds 2P until its turn comes.
phase precompute "Precomputation"
  take-input()
  twice()
  M[entries - 1] = copy-point(Q) "Keep 2P"
  take-input()
  M[0] = copy-point(Q) "Store P"
  each i from 1 to entries - 1
    O[1] = copy-point(M[entries - 1]) "Fetch 2P"
    sum()
    M[i] = copy-point(Q) "Store {2 * i + 1}P"
  end

phase loop "Main loop"
  take-input()
  # The bits that fill no window go one at a time.
  each i from 1 to (length - 1) mod window
    twice()
    O[bit], O[1 ^ bit] = both-signs(P)
    sum()
    shift
  end
  for (length - 1) / window windows
    each i from 1 to window
      twice()
    end
    O[bit], O[1 ^ bit] = both-signs(M[column]) "Look the digit up"
    sum()
  end
  O[bit], O[1 ^ bit] = both-signs(P)
  O[bit] = neutral() "If k is odd, take nothing off"
  sum()

phase affine "To affine"
  to-affine()
