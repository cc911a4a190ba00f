# Q = u1·G + u2·A as two multiplications by double-and-add, at the same time.
# Where both have work, the scheduler splits the units between them.
digits pairs
point R, V[2]
variable low[4]

phase loop "Main loop"
  block pairs "Mark the pairs of bits in which u1’s is set"
    low[0] = one - one; low[1] = one; low[2] = one - one; low[3] = one
  end
  clear()
  R = neutral()
  load u1, u2
  for length pairs
    together double-both "Two doublings, side by side" role double
      double-point(Q)
      double-point(R)
    end
    if low[column] != 0
      if bit
        together add-both "Two additions, side by side" role add
          add-plainly(V[0], Q, G)
          add-plainly(V[1], R, A)
        end
        keep-sum(Q, G, V[0])
        keep-sum(R, A, V[1])
      else
        add-quickly(Q, G)
      end
    else
      if bit
        add-quickly(R, A)
      end
    end
  end
  add-quickly(Q, R)
