# Verifies an Ed25519 signature, as in RFC 8032, section 5.1.7:
# 8·(S·B − h·A − R) must be zero. Nothing here is secret. The host gives the
# strings as integers, and the hash of R, A and the message.
task ed25519-verify
input public
input r = sig_r
input s = sig_s
input hash_low
input hash_high
output valid

use points
use ranges
constant GX = gx "the base point's x"
constant GY = gy "the base point's y"
constant GT = gx * gy "their product"
constant root = 0x2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0 "√−1"
plain nineteen = 19
plain top = 2^255
point G = GX, GY, one, GT
point A, B
variable u1, u2, sign, ratio, uv3, over, under

formula top-bit(v) "Is the top bit clear?"
  w = v - nineteen; r = w + nil; d = w - r; test(d)
end

formula drop-top(v) -> r "Take the top bit off"
  r = v - top
end

# Section 5.1.3. It leaves the negative of the point in S.
macro decode(S, string)
  top-bit(string) unreduced
  if zero
    ym = string; sign = nil
  else
    ym = drop-top(string) unreduced
    sign = unit
  end
  below(ym) unreduced
  if not zero
    answer(nil)
  end
  block ratio "x² = u/v"
    ym = ym * R2; yy = ym * ym; over = yy - one; dyy = d * yy; under = dyy + one
    vv = under * under; v3 = vv * under; uv3 = over * v3
    v4 = vv * vv; ratio = uv3 * v4
  end
  ratio = power(ratio, (p - 5) / 8)
  block root "Is v·x² = u?"
    xm = uv3 * ratio; xx = xm * xm; ratio = under * xx
    gap = ratio - over; test(gap)
  end
  if not zero
    block other-root "Is v·x² = −u?"
      xm = xm * root; gap = ratio + over; test(gap)
    end
    if not zero
      answer(nil)
    end
  end
  if xm == 0
    if sign != 0
      answer(nil)
    end
  end
  # The lowest bit of x goes to the top of the shifter.
  ratio = xm * unit
  load ratio
  repeat length - 1
    shift
  end
  if bit
    sign = sign - unit
  end
  if sign == 0
    xm = nil - xm
  end
  tm = xm * ym
  S = copy-point(P) "Keep the point’s negative"
end

phase range "Range check"
  modulo n
    below(sig_s) unreduced
  end
  if not zero
    answer(nil)
  end

phase decode "Decompression"
  decode(A, public)
  decode(B, sig_r)

phase scalars "The two scalars"
  modulo n
    constant carry = 2^256 "2^256"
    reduce(u1, hash_low, 2^256 - 1)
    reduce(u2, hash_high, 2^256 - 1)
    block scalars "Reduce the hash"
      high = u2 * carry; u2 = u1 + high; u1 = sig_s
    end
  end

use algorithm

phase compare "Comparison"
  add-quickly(Q, B)
  repeat 3
    double-point(Q)
  end
  if X != 0
    answer(nil)
  end
  answer(unit)
