// Formulas and curves as a person might bring them. The formulas are written for these tests, in
// the database's style, and between them have every kind of right-hand side.
import type { ECDSA } from '@noble/curves/abstract/weierstrass.js';
import type { FormulaRole } from '../../sim-engine/algorithms/own/systems';
import type { Configuration } from '../../sim-engine/designs/config/configuration';
import type { OwnCurve, OwnFormula } from '../../sim-engine/designs/config/own';
import { withFormula } from '../../sim-engine/designs/config/own-formulas';
import { withCurve } from '../../sim-engine/designs/config/resolve';
import { choiceOf } from './setups';

export interface Sample extends OwnFormula {
  role: FormulaRole;
}

const sample = (role: FormulaRole, coordinates: string, text: string): Sample => ({
  role,
  coordinates,
  text: text.trim().split(/\s+/).join('\n').replaceAll('=', ' = '),
});

/** For a = −3. It reassigns its inputs and outputs, and has c and d as temporaries. */
export const DOUBLE_MINUS_3 = sample(
  'double',
  'jacobian',
  `c=Z1^4 d=X1^2 c=d-c c=3*c Y1=2*Y1 Z3=Y1*Z1 d=Y1^2 X1=X1*d X3=c^2 t0=2*X1 X3=X3-t0
   t0=X3-X1 t0=-t0 Y3=c*t0 d=d^2 d=half*d Y3=Y3-d`,
);

/** Assumes Z2 = 1. */
export const MIXED_ADD = sample(
  'add',
  'jacobian',
  `t0=Z1^2 t1=X2*t0 W=t1-X1 t2=Z1^3 t3=Y2*t2 R=t3-Y1 t4=W^2 S=X1*t4 C=W^3 t5=R^2 t6=t5-C
   t7=2*S X3=t6-t7 t8=S-X3 t9=R*t8 t10=C*Y1 Y3=t9-t10 Z3=W*Z1`,
);

/** One slope for sums and doublings alike, which is 0/0 where y1 = −y2 though x1 ≠ x2. */
export const UNIFIED_ADD = sample(
  'add',
  'projective',
  `u=X2*Z1 v=Y2*Z1 s=X1+u ss=s^2 p=X1*u n=ss-p zz=Z1^2 az=a*zz n=n+az e=Y1+v d=e*Z1
   dd=d^2 nn=n^2 f=nn*Z1 g=s*dd h=f-g X3=h*d xd=X1*dd k=xd-h nk=n*k ddd=dd*d yd=Y1*ddd
   Y3=nk-yd Z3=ddd*Z1`,
);

/** With a division, and numbers on both sides of + and −. */
export const AFFINE_DOUBLE = sample(
  'double',
  'affine',
  `u=X1+1 v=X1-1 w=u*v w=1+w w=3*w w=w+a d=2*Y1 i=1/d l=w*i ll=l^2 s=1-X1 s=2*s s=s-2
   X3=ll+s g=X1-X3 lg=l*g Y3=lg-Y1 Z3=1`,
);

/** Its sum is multiplied by the difference's x, so it gives 0/0 where that is zero. */
export const PRODUCT_STEP = sample(
  'step',
  'xz',
  `xx=X2^2 zz=Z2^2 az=a*zz m=xx-az mm=m^2 xz=X2*Z2 bz=b4*zz bx=bz*xz t=2*bx X4=mm-t
   p=xx+az q=xz*p q=4*q r=bz*zz Z4=q+r
   A=X2*X3 B=Z2*Z3 C=X2*Z3 D=X3*Z2 aB=a*B E=A-aB EE=E^2 F=C+D bB=b4*B G=bB*F H=EE-G X5=Z1*H
   I=C-D II=I^2 Z5=X1*II`,
);

export const BINARY_STEP = sample(
  'step',
  'xz',
  `A=X2*Z3 B=X3*Z2 S=A+B Z5=S^2 P=A*B T=X1*Z5 X5=T+P
   C=Z2^2 D=sqrta6*C E=X2^2 F=E+D X4=F^2 Z4=E*C`,
);

export const BINARY_DOUBLE = sample(
  'double',
  'lopez-dahab',
  `A=X1*Z1 Z3=A^2 B=X1^4 C=Z1^4 D=a6*C X3=B+D E=Y1^2 F=a2*Z3 G=E+F H=G+D I=X3*H J=D*Z3 Y3=I+J`,
);

const montgomeryStep = (ending: string): Sample =>
  sample(
    'step',
    'xz',
    `A=X2+Z2 B=X2-Z2 C=X3+Z3 D=X3-Z3 U=D*A V=C*B S=U+V T=U-V X5=S^2 T=T^2 Z5=X1*T
   AA=A^2 BB=B^2 X4=AA*BB E=AA-BB ${ending} Z4=E*G`,
  );

export const X25519_STEPS = {
  'a24 with BB': montgomeryStep('F=a24*E G=BB+F'),
  'a24 with AA': montgomeryStep('F=a24*E G=AA+F'),
  '121666 with BB': montgomeryStep('F=121666*E G=BB+F'),
  'x in a sum': montgomeryStep('F=121665*E G=AA+F H=X1+Z1 H=H*T Z5=H-T'),
};

export const CURVES_OF_ONES_OWN = {
  // Paar and Pelzl's example, of order 19.
  p17: { field: 'prime', modulus: '17', a: '2', b: '2', x: '5', y: '1' },
  // Of order 28, with a point of order 2 and two with x = 0.
  p23: { field: 'prime', modulus: '23', a: '1', b: '1', x: '3', y: '10' },
  gf16: { field: 'binary', modulus: 'x^4 + x + 1', a: 'x + 1', b: '1', x: '6', y: '8' },
} satisfies Record<string, OwnCurve>;

export function bringing(setup: string, samples: Sample[], curve?: OwnCurve): Configuration {
  const start = curve ? withCurve(choiceOf(setup), 'own', { curve }) : choiceOf(setup);
  return samples.reduce<Configuration>(
    (configuration, { role, ...formula }) => withFormula(configuration, role, formula),
    start,
  );
}

export function fromNoble({ Point }: ECDSA): OwnCurve {
  const { p, a, b, Gx, Gy, n } = Point.CURVE();
  const [modulus, x, y, order] = [p, Gx, Gy, n].map(String);
  return { field: 'prime', modulus, a: String(a), b: String(b), x, y, order };
}
