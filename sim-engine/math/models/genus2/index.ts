import type { CurveModel } from '../model';
import { isDivisor, multiplyDivisor } from './cantor';

/** What is multiplied is the divisor u = x² + u1·x + u0, v = v1·x + v0. A curve's a and b are f1 and f0. */
export const genus2: CurveModel = {
  equation: 'y² + xy = x⁵ + f₁x + f₀',
  coefficients: ['f1', 'f0'],
  element: 'Divisor',
  coordinates: ['u1', 'u0', 'v1', 'v0'],
  multiply: multiplyDivisor,
  holds: isDivisor,
  beyondFormulas: 'a divisor on the way is outside the frequent case',
};
