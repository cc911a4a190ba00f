# Points on the curve at hand. Q is the running sum, P the input point, and O a
# pair to work in.
#
#   enter()              makes P ready
#   clear()              sets Q to the neutral element
#   double-point(R)      doubles R
#   both-signs(A)        gives A and then −A
#   add-evenly(R)        adds any O[1] to any R, in a fixed time. O is lost.
#   add-quickly(R, A)    adds A to R, and takes longer in the rare cases
#   to-affine()          writes kx and ky from Q; the zero flag means infinity
when edwards
  use edwards
else
  when weierstrass
    use jacobian
  else
    when affine
      use binary-affine
    else
      use lopez-dahab
    end
  end
end

macro take-input()
  when scaled
    constant lambda
    Q = scale(P)
  else
    Q = copy-point(P) "Take the input point"
  end
end

macro add-input()
  when edwards
    Q = add(Q, P)
  else
    if Z == 0
      take-input()
    else
      add-to-finite()
      if zero
        # The sum is truly infinite, unless it is marked as P + P.
        if mark == 0
          take-input()
          double-point(Q)
        end
      end
    end
  end
end

# S is R + A by the plain formula, which gives Z = 0 where it does not apply.
macro keep-sum(R, A, S)
  when edwards
    R = copy-point(S) "Keep the sum"
  else
    if S.Z == 0
      O[1] = copy-point(A) "A rare case: fetch the point again"
      add-evenly(R)
    else
      R = copy-point(S) "Keep the sum"
    end
  end
end

macro add-quickly(R, A)
  when edwards
    R = add(R, A)
  else
    add-plainly(O[0], R, A)
    keep-sum(R, A, O[0])
  end
end
