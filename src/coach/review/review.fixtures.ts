/** Black leaves four stones in atari at move 1, and White takes them. */
export const LOST_STONES = `(;GM[1]FF[4]SZ[7]KM[0.5]RU[Chinese]PB[Ann]PW[Bo]XY[kept]
  AB[cc:dd][fb][fd][ee][ef]AW[cb][db][bc][bd][ce][de][ed]
  ;B[ff]C[My own note];W[ec];B[fc];W[df];B[eb])`;
