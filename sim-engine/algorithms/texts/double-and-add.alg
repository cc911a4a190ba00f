# Double for every bit below the top one, and add P where the bit is set.
input point = x, y
output x = kx, y = ky
input secret scalar = k of length bits

use points

phase setup "Setup"
  load k
  enter()
  clear()

phase precompute "Precomputation"

phase loop "Main loop"
  for length bits
  first
    take-input()
  later
    double-point(Q)
    if bit
      add-input()
    end
  end

phase affine "To affine"
  to-affine()
