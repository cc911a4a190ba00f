# Diffie-Hellman: the x of k·P. A secret that anyone could guess is refused.
task ecdh
input point
output x = kx
input secret scalar = k of length bits
variable ky

# A point outside the subgroup would tell its sender the scalar's lowest bits.
# X25519 clears those.
when cofactor != 1 and not montgomery
  phase subgroup "Subgroup check"
  when binary and cofactor == 2
    # The subgroup is the points that have a half, and those have Tr(x) = Tr(a).
    constant a
    block trace-start "Start the trace of x + a"
      kx = x + a; ky = kx
    end
    repeat bits - 1
      block trace-step "The trace: square and add"
        square = ky^2; ky = square + kx
      end
    end
    require ky == 0
  else
    integer order = n of length bits "the order n"
    use algorithm with k = order
    require zero
  end
end

use algorithm

when montgomery
  require kx != 0
else
  require not zero
end
