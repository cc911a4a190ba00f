# k·P is (k/r)·(r·P), for a short random r from the host. So the bits that the
# algorithm scans are new in every run, and so is its point. Every point must
# have the order n.
input point = x, y
output x = kx, y = ky
input secret scalar = k of length bits

use ranges
constant blind
variable BIT[2], blind_r, blind_k, blind_x, blind_y

phase blind "Blinding"
  modulo n
    constant R2n = R2
    constant raise = 2^(length - blind_bits - 2)
    # Only the low bits count, whatever else the host has written.
    load blind
    block blind-start "Start r"
      BIT[0] = nil; BIT[1] = unit; blind_r = nil
    end
    repeat length - blind_bits
      shift
    end
    for blind_bits bits
      block blind-bit "Take a bit of r"
        twice = blind_r + blind_r; blind_r = twice + BIT[bit]
      end
    end
    require blind_r != 0
    blind_k = blind_r * R2n
    blind_k = power(blind_k, n - 2)
    reduce(blind_x, k, 2^length - 1)
    block blind-split "k/r, and r at the top of the shifter"
      blind_k = blind_x * blind_k; blind_r = blind_r * raise
    end
  end
  use algorithm with k = blind_r, length = blind_bits + 2
  block blind-keep "Keep r·P"
    blind_x = kx; blind_y = ky
  end

use algorithm with k = blind_k, x = blind_x, y = blind_y keeping its phases
