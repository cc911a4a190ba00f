# The width-w non-adjacent form, recoded from the left as Okeya and others
# showed. Its digits are zero, or odd and below 2^(w − 1) in size, and on
# average one in w + 1 is not zero.
#
# Where two neighbouring bits are equal, the digit is zero. Where they differ, a
# window begins. The recoding is a tree of branches, so the time tells the
# scalar.
input point = x, y
output x = kx, y = ky
input secret scalar = k of length bits

use points
let entries = 2^(window - 2)
point M[entries], A[2]

routine twice
  double-point(Q)
end

routine sum
  add-quickly(Q, A[0])
end

# A window's value is an odd digit, followed by so many zeros.
macro apply(value, zeros)
  when value mod 2 == 0
    apply(value / 2, zeros + 1)
  else
    twice()
    each i from 2 to window - zeros
      next
      twice()
    end
    when value > 0
      A[0] = copy-point(M[value / 2]) "Fetch {value}P"
    else
      A[1], A[0] = both-signs(M[-value / 2]) "Fetch −{-value}P"
    end
    sum()
    each i from 1 to zeros
      next
      twice()
    end
  end
end

# Reads the rest of a window. Its last bit counts 1, and is also the first of
# what follows.
macro gather(value, weight)
  shift
  when weight > 0
    if bit
      gather(value + weight, weight / 2)
    else
      gather(value, weight / 2)
    end
  else
    if bit
      apply(value + 1, 0)
    else
      apply(value, 0)
    end
  end
end

phase setup "Setup"
  load k
  enter()

# Entry i is (2i + 1)·P.
phase precompute "Precomputation"
  when scaled
    take-input()
    M[0] = copy-point(Q) "Store P"
  else
    M[0] = copy-point(P) "Store P"
  end
  when entries > 1
    take-input()
    twice()
    A[0] = copy-point(Q) "Keep 2P"
    take-input()
  end
  each i from 1 to entries - 1
    sum()
    M[i] = copy-point(Q) "Store {2 * i + 1}P"
  end

phase loop "Main loop"
  # The loop counts the top bit as negative, which this makes up for.
  if bit
    take-input()
  else
    clear()
  end
  for length positions
    if bit
      shift
      if bit
        twice()
      else
        gather(-2 * entries, entries / 2)
      end
    else
      shift
      if bit
        gather(entries, entries / 2)
      else
        twice()
      end
    end
  end

phase affine "To affine"
  to-affine()
