# inverse(z, inv, pow) leaves z^(2^m − 2) in inv, by Itoh and Tsujii's method.
# That takes a fixed time, and turns zero into zero. The formula invert(z) is
# the same as one block, with no loop.

# Leaves B(u) = z^(2^u − 1) in inv. B(2u) is B(u)^(2^u) · B(u),
# and B(u + 1) is B(u)² · z.
macro raise(u)
  when u == 1
    block invert-start "Inversion: start"
      inv = z
    end
  else
    when u mod 2 == 1
      raise(u - 1)
      block invert-extend "Inversion: square and multiply"
        sq = inv^2; inv = sq * z
      end
    else
      raise(u / 2)
      block invert-branch "Inversion: first squaring"
        pow = inv^2
      end
      repeat u / 2 - 1
        block invert-square "Inversion: square"
          pow = pow^2
        end
      end
      block invert-join "Inversion: multiply"
        inv = pow * inv
      end
    end
  end
end

macro inverse(z, inv, pow)
  when unrolled
    inv = invert(z)
  else
    raise(bits - 1)
    block invert-finish "Inversion: last squaring"
      inv = inv^2
    end
  end
end
