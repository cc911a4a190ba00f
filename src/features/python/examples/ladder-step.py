# One step of a ladder on y² + xy = x³ + ax² + b, with
# x = X/Z. A formula may call other functions.
import ladderscope as ls


def double(X, Z, b):
    xx, zz = X**2, Z**2
    return xx**2 + b * zz**2, xx * zz


def add(Xp, Zp, Xq, Zq, x):
    left, right = Xp * Zq, Xq * Zp
    Z = (left + right) ** 2
    return x * Z + left * right, Z


@ls.formula("step", "xz")
def step(X1, X2, Z2, X3, Z3, b):
    return *double(X2, Z2, b), *add(X2, Z2, X3, Z3, X1)


ls.show(step)

core = ls.configure("pontow-4", "toy-2m", formulas=step)
run = ls.run(core, scalar=45)
ls.show(run)
ls.explore(run)
