# The Montgomery ladder on whole points, from R[0] = 0 and R[1] = P. The
# scalar's bit chooses addresses, never instructions.
input point = x, y
output x = kx, y = ky
input secret scalar = k of length bits

use edwards
point R[2]

phase setup "Setup"
  load k
  enter()
  R[0] = neutral()
  R[1] = copy-point(P) "Take the input point"

phase loop "Main loop"
  for length bits
    together step "Ladder step"
      R[1 ^ bit] = add(R[1 ^ bit], R[bit])
      R[bit] = double(R[bit])
    end
  end

phase affine "To affine"
  Q = copy-point(R[0]) "Take the result"
  to-affine()
