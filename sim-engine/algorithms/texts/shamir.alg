# Shamir's trick for Q = u1·G + u2·A: one doubling serves both scalars, and one
# addition takes a bit of each.
digits pairs
point M[4]
variable adds[4]

phase precompute "Precomputation"
  block pairs "Mark the pairs of bits that add"
    adds[0] = one - one; adds[1] = one; adds[2] = one; adds[3] = one
  end
  M[1] = copy-point(G) "Store G"
  M[2] = copy-point(A) "Store the key"
  Q = copy-point(G) "Start from G"
  add-quickly(Q, A)
  M[3] = copy-point(Q) "Store their sum"

phase loop "Main loop"
  clear()
  load u1, u2
  for length pairs
    double-point(Q)
    if adds[column] != 0
      add-quickly(Q, M[column])
    end
  end
