# Verifies an ECDSA signature, as in FIPS 186-5, section 6.4.2. Nothing here is
# secret. The host gives the digest, cut to the order's bits.
task ecdsa-verify
input point = x, y
input digest
input r = sig_r
input s = sig_s
output valid

use points
use ranges
constant GX = gx "the base point's x"
constant GY = gy "the base point's y"
point G = GX, GY, one
point A = P
variable kx, ky, u1, u2

macro in-range(v)
  below(v) unreduced
  if not zero
    answer(nil)
  end
  if v == 0
    answer(nil)
  end
end

phase range "Range check"
  modulo n
    in-range(sig_r)
    in-range(sig_s)
  end

phase scalars "The two scalars"
  modulo n
    constant R2n = R2
    reduce(u1, digest, 2^order_bits - 1)
    u2 = sig_s * R2n
    u2 = power(u2, n - 2)
    block scalars "u1 = e/s and u2 = r/s"
      u1 = u1 * u2; u2 = sig_r * u2
    end
  end
  enter()

use algorithm

phase affine "To affine"
  to-affine()
  if zero
    answer(nil)
  end

phase compare "Comparison"
  modulo n
    reduce(kx, kx, p - 1)
    block compare "Is x mod n the r of the signature?"
      difference = kx - sig_r; test(difference)
    end
  end
  if not zero
    answer(nil)
  end
  answer(unit)
