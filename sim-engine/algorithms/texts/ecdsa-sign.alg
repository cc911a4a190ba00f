# An ECDSA signature, as in FIPS 186-5, section 6.4.1. The host gives the
# digest, cut to the order's bits, and the nonce k.
task ecdsa-sign
input secret scalar = key
input secret nonce = k
input digest
output r = sig_r, s = sig_s

plain x = gx "the base point's x"
plain y = gy "the base point's y"
variable kx, ky, k_inverse, e_reduced
use ranges

phase range "Range check"
  modulo n
    constant R2n = R2
    below(key) unreduced
    require zero
    require key != 0
    below(k) unreduced
    require zero
    require k != 0
  end

use algorithm

phase sign "Signature"
  modulo n
    reduce(sig_r, kx, p - 1)
    require sig_r != 0
    reduce(e_reduced, digest, 2^order_bits - 1)
    k_inverse = k * R2n
    k_inverse = power(k_inverse, n - 2)
    block sign "s = (e + r · key) / k"
      formed = sig_r * R2n; product = formed * key; sum = e_reduced + product
      sig_s = sum * k_inverse
    end
    # So a second start cannot sign another digest with the same nonce.
    block forget "Forget the key and the nonce"
      key = nil; k = nil
    end
    require sig_s != 0
  end
