# Comparisons with the modulus in force. Adding zero takes it off a number that
# is not below it.
constant nil, unit

# Sets the zero flag if v is below the modulus.
formula below(v) "Is it below the modulus?"
  r = v + nil; d = v - r; test(d)
end

formula take-off(v) -> r "Reduce"
  r = v + nil
end

# For a v of at most `most`.
macro reduce(result, v, most)
  result = take-off(v) unreduced
  repeat most / n - 1 + (most < n)
    result = take-off(result) unreduced
  end
end

# A verification ends here. A run that ends with the zero flag set would give
# infinity.
macro answer(verdict)
  block answer "Give the answer"
    valid = verdict; test(unit)
  end
  stop
end
