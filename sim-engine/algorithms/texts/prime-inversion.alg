# inverse(z) leaves z^(p − 2) in inv. That takes a fixed time, and turns zero
# into zero.
integer e = p - 2 of bits bits "p − 2"
variable F[2]
variable inv for multiplier

formula invert-start(z) -> f0, f1, inv "Start the inversion"
  f0 = one; f1 = z; inv = one
end

formula invert-step(f) -> inv "Inversion: square and multiply"
  sq = inv * inv; inv = sq * f
end

macro inverse(z)
  when fermat
    # A squaring and a multiplication, by z or by one, for every bit.
    load e
    F[0], F[1], inv = invert-start(z)
    for bits bits
      invert-step(F[bit])
    end
  else
    inv = power(z, p - 2)
  end
end
