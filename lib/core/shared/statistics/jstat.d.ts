/** The few functions of jStat that Leakboard uses. The package ships no types. */
declare module "jstat" {
  const jStat: {
    /** The regularized incomplete beta function I_x(a, b). */
    ibeta(x: number, a: number, b: number): number;
    /** The x at which I_x(a, b) is p. */
    ibetainv(p: number, a: number, b: number): number;
    normal: {
      cdf(x: number, mean: number, deviation: number): number;
      inv(p: number, mean: number, deviation: number): number;
    };
  };
  export default jStat;
}
