# Q = u1·G + u2·A as two multiplications by double-and-add, one after the other.
point R

macro multiply(S, u, B)
  S = neutral()
  load u
  for length bits
    double-point(S)
    if bit
      add-quickly(S, B)
    end
  end
end

phase loop "Main loop"
  multiply(Q, u1, G)
  multiply(R, u2, A)
  add-quickly(Q, R)
