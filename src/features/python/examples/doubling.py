# A formula is a plain function. This one doubles a point
# (X/Z², Y/Z³) faster by assuming that a = -3.
import ladderscope as ls


@ls.formula("double", "jacobian")
def double(X1, Y1, Z1):
    zz = Z1**2
    yy = Y1**2
    slope = 3 * ((X1 - zz) * (X1 + zz))
    s = 4 * (X1 * yy)
    X3 = slope**2 - 2 * s
    Y3 = slope * (s - X3) - 8 * yy**2
    return X3, Y3, 2 * (Y1 * Z1)


ls.show(double)

# configure() checks it: try secp256k1, where a = 0.
usual = ls.configure("laue-huss", "secp160r1",
                     algorithm="binary")
mine = usual.replace(formulas=double)

for name, core in ("usual", usual), ("mine", mine):
    print(name, ls.run(core))
ls.explore(mine)
