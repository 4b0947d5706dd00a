// Written by `npm run fit:calm`; docs/calm-bots.md gives the method and credits the games.
import type { RuleName } from './levels.ts';

/** For each rule, `case=weight` pairs. A weight of 1 makes people e times as likely to play the move. */
export const FITTED: Readonly<Record<RuleName, string>> = {
  save: `
    capture:1-stones=0.95 capture:2-stones=0.66 capture:3-stones=1.19 capture:6-stones=0.58 fresh=2.40
    old=0.22 run:1-stones=0.72 run:2-stones=0.60 run:3-stones=0.89`,
  capture: `
    alive:1-stones=0.27 alive:2-stones=0.62 alive:3-stones=0.41 alive:6-stones=0.69 could-run=1.09
    dead:1-stones=-0.09 dead:2-stones=0.72 dead:3-stones=0.63 dead:6-stones=0.36 ko=2.08 trapped=0.53`,
  connect: `
    cut:1-liberties=0.10 cut:2-liberties=-0.06 cut:3-liberties=0.68 cut:4-liberties=0.49 cut:safe=0.07
    cut:weak=0.48 gap:safe=-0.45 gap:weak=-0.36 guard=1.22 needless=-0.78`,
  'answer-peep': `
    cut=0.58 push=0.85`,
  defend: `
    2-to-3-liberties=0.54 2-to-4-liberties=0.96 2-to-5-liberties=0.83 3-to-4-liberties=0.09
    3-to-5-liberties=0.09 escape:1-stones=0.31 escape:2-stones=0.44 escape:3-stones=0.61
    escape:6-stones=0.55 stake:0=0.62 stake:6=0.40 stake:12=0.48 stake:20=0.68 urgency:-1=-0.12
    urgency:0=0.06 urgency:2=0.13 urgency:4=0.40 urgency:6=0.68 urgency:9=0.92 urgency:13=0.75`,
  'make-eyes': `
    close=-0.05 split:safe=-0.21 split=0.40`,
  corner: `
    large:3-3=-0.09 large:3-4=1.04 large:4-4=1.03 small:3-3=0.41 small:3-4=0.46 small:4-4=0.47`,
  side: `
    large:line-4=-0.57 small:line-3=-0.26`,
  line: `
    1-1-point=-0.81 1-2-point=0.32 1-3-point=0.11 2-2-point=-0.21 2-3-point=-0.26 3-3-point=0.15
    large:1:alone=-0.90 large:1:ending=0.20 large:1:middle=-0.45 large:1:opening=-0.59
    large:2:alone=-0.77 large:2:middle=0.07 large:2:opening=-0.63 large:3:alone=0.49 large:3:ending=0.29
    large:3:middle=0.32 large:3:opening=0.64 large:4:alone=0.39 large:4:ending=-0.15
    large:4:middle=-0.09 large:4:opening=0.26 large:5:alone=-0.50 large:5:ending=-0.42
    large:5:middle=-0.09 large:5:opening=-0.28 small:1:alone=-1.45 small:1:middle=-0.25
    small:1:opening=-0.93 small:2:alone=-1.77 small:2:ending=-0.10 small:2:middle=0.08
    small:2:opening=-0.26 small:3:alone=0.55 small:3:ending=0.08 small:3:middle=0.07
    small:3:opening=0.31 small:4:alone=0.60 small:4:ending=-0.13 small:4:opening=0.16 small:5:alone=1.23
    small:5:ending=0.26 small:5:middle=-0.13 small:5:opening=0.25`,
  extend: `
    also:diagonal=-0.39 also:jump=0.11 also:knight=-0.47 also:long-knight=-0.26 diagonal:line-1=-0.44
    diagonal:line-2=0.10 jump:line-1=0.42 jump:line-2=0.63 jump:line-3=0.32 knight:line-1=-0.46
    knight:line-2=0.73 knight:line-3=0.28 long-jump:line-2=0.15 long-jump:line-3=0.32
    long-knight:line-1=0.27 long-knight:line-2=0.20 long-knight:line-3=0.62 stretch:line-2=0.42
    stretch:line-3=0.15`,
  'open-area': `
    large:own-2:enemy-2=0.42 large:own-2:enemy-3=0.42 large:own-2:enemy-4=-0.20
    large:own-2:enemy-5=-0.62 large:own-2:enemy-6=-1.06 large:own-3:enemy-2=0.30
    large:own-3:enemy-3=0.13 large:own-3:enemy-4=-0.53 large:own-3:enemy-5=-0.18
    large:own-3:enemy-6=-0.21 large:own-4:enemy-2=-0.09 large:own-4:enemy-3=-0.50
    large:own-4:enemy-4=-0.55 large:own-4:enemy-5=-0.45 large:own-4:enemy-6=-0.75
    large:own-5:enemy-2=0.30 large:own-5:enemy-4=-0.16 large:own-5:enemy-5=-0.25
    large:own-5:enemy-6=-0.60 large:own-6:enemy-2=0.12 large:own-6:enemy-4=-0.34
    large:own-6:enemy-5=-0.62 large:own-6:enemy-6=0.16 small:own-2:enemy-2=-0.09
    small:own-2:enemy-3=-0.14 small:own-2:enemy-4=-0.56 small:own-2:enemy-5=-0.49
    small:own-2:enemy-6=-0.33 small:own-3:enemy-2=0.26 small:own-3:enemy-3=-0.18
    small:own-3:enemy-4=-0.44 small:own-3:enemy-6=-0.17 small:own-4:enemy-3=-0.43
    small:own-4:enemy-4=0.22 small:own-4:enemy-6=0.22 small:own-5:enemy-2=-0.10
    small:own-5:enemy-3=-0.51 small:own-5:enemy-4=-0.24 small:own-5:enemy-5=-0.19
    small:own-5:enemy-6=-0.17 small:own-6:enemy-2=0.25 small:own-6:enemy-3=-0.63
    small:own-6:enemy-4=-0.49 small:own-6:enemy-6=0.90`,
  shape: `
    .../.*./...=0.37 ..#/.*#/..#=-1.49 ..#/.*#/###=-0.85 ..#/.*#/O.#=-2.07 ..#/.*#/OO#=-1.57
    ..#/.*#/OX#=0.20 ..#/.*#/X.#=-0.46 ..#/.*#/XO#=0.41 ..#/.*#/XX#=-1.86 ..#/O*#/..#=-0.64
    ..#/O*#/O.#=-0.86 ..#/O*#/OO#=-0.40 ..#/O*#/OX#=0.27 ..#/O*#/X.#=0.27 ..#/O*#/XO#=0.19
    ..#/O*#/XX#=0.41 ..#/X*#/..#=-1.52 ..#/X*#/O.#=-0.40 ..#/X*#/OO#=0.40 ..#/X*#/OX#=0.64
    ..#/X*#/X.#=-2.35 ..#/X*#/XO#=0.21 ..#/X*#/XX#=-1.08 ..O/.*./...=-0.19 ..O/.*./..X=0.45
    ..O/.*./.O.=-0.80 ..O/.*./.OX=0.69 ..O/.*./.X.=-1.54 ..O/.*./.XX=-1.26 ..O/.*./O.O=-0.73
    ..O/.*./O.X=1.02 ..O/.*./X..=-0.33 ..O/.*./X.O=-0.17 ..O/.*./X.X=-1.06 ..O/.*./XO.=0.33
    ..O/.*./XOO=0.22 ..O/.*./XOX=0.70 ..O/.*./XX.=-0.82 ..O/.*./XXO=-0.41 ..O/.*./XXX=-0.51
    ..O/.*O/..O=-1.75 ..O/.*O/..X=0.21 ..O/.*O/.O.=-1.02 ..O/.*O/.OX=-0.08 ..O/.*O/.X.=0.20
    ..O/.*O/.XX=-0.54 ..O/.*O/O.O=-0.48 ..O/.*O/O.X=0.05 ..O/.*O/OO.=-0.38 ..O/.*O/OOO=-0.50
    ..O/.*O/OX.=0.16 ..O/.*O/OXO=0.53 ..O/.*O/OXX=0.47 ..O/.*O/X.O=-0.92 ..O/.*O/X.X=0.22
    ..O/.*O/XO.=0.41 ..O/.*O/XOO=-0.34 ..O/.*O/XX.=-0.32 ..O/.*O/XXO=-0.34 ..O/.*O/XXX=-0.55
    ..O/.*X/..O=1.39 ..O/.*X/..X=-0.76 ..O/.*X/.O.=1.21 ..O/.*X/.OX=0.76 ..O/.*X/.X.=-1.16
    ..O/.*X/.XX=-0.80 ..O/.*X/O.O=0.51 ..O/.*X/OX.=-0.05 ..O/.*X/OXO=-0.11 ..O/.*X/OXX=-0.17
    ..O/.*X/X.O=0.43 ..O/.*X/XO.=0.14 ..O/.*X/XOO=0.18 ..O/.*X/XOX=0.23 ..O/.*X/XX.=-0.28
    ..O/.*X/XXO=0.41 ..O/.*X/XXX=-0.40 ..O/O*./..O=-0.26 ..O/O*./..X=0.13 ..O/O*./.O.=-0.22
    ..O/O*./.OX=0.23 ..O/O*./.XX=-0.34 ..O/O*./X.O=0.36 ..O/O*./X.X=0.38 ..O/O*./XO.=-0.06
    ..O/O*./XOO=0.43 ..O/O*./XOX=-0.07 ..O/O*./XXO=0.66 ..O/O*./XXX=0.18 ..O/O*O/..O=-0.46
    ..O/O*O/..X=-0.16 ..O/O*O/.OX=-1.07 ..O/O*O/.XX=0.33 ..O/O*O/X.O=0.21 ..O/O*O/X.X=-0.15
    ..O/O*O/XOO=-0.36 ..O/O*O/XOX=0.33 ..O/O*O/XXO=0.34 ..O/O*O/XXX=0.06 ..O/O*X/..O=0.20
    ..O/O*X/..X=-0.63 ..O/O*X/.XX=-0.17 ..O/O*X/X.X=0.15 ..O/O*X/XOO=-0.09 ..O/O*X/XOX=0.10
    ..O/O*X/XXO=-0.12 ..O/O*X/XXX=-0.30 ..O/X*./..O=-0.80 ..O/X*./..X=-0.67 ..O/X*./.O.=0.45
    ..O/X*./.OX=0.95 ..O/X*./.X.=-0.30 ..O/X*./.XX=-0.29 ..O/X*./X.O=-0.44 ..O/X*./X.X=-0.22
    ..O/X*./XO.=0.62 ..O/X*./XOO=-0.55 ..O/X*./XXO=-0.23 ..O/X*./XXX=-0.34 ..O/X*O/..O=-0.89
    ..O/X*O/..X=-0.07 ..O/X*O/.O.=-0.30 ..O/X*O/.OX=-0.19 ..O/X*O/.XX=-0.48 ..O/X*O/X.O=-0.48
    ..O/X*O/X.X=-0.17 ..O/X*O/XO.=-0.30 ..O/X*O/XOO=-0.49 ..O/X*O/XOX=-0.11 ..O/X*O/XXO=0.11
    ..O/X*O/XXX=-0.28 ..O/X*X/..O=0.40 ..O/X*X/..X=-0.31 ..O/X*X/.O.=0.48 ..O/X*X/.OX=0.41
    ..O/X*X/.XX=-0.18 ..O/X*X/X.O=0.27 ..O/X*X/X.X=-0.20 ..O/X*X/XO.=0.13 ..O/X*X/XOO=0.38
    ..O/X*X/XOX=0.30 ..O/X*X/XXO=0.07 ..O/X*X/XXX=-0.08 ..X/.*./...=-0.76 ..X/.*./..X=-0.73
    ..X/.*./.X.=-0.88 ..X/.*./X..=-0.07 ..X/.*./X.O=-0.19 ..X/.*./X.X=-0.58 ..X/.*O/..X=1.39
    ..X/.*O/.X.=1.66 ..X/.*O/X.X=0.56 ..X/.*O/XX.=0.41 ..X/.*O/XXO=0.22 ..X/.*O/XXX=0.63
    ..X/.*X/..X=-1.57 ..X/.*X/.X.=-0.97 ..X/.*X/X.O=-0.45 ..X/.*X/X.X=-0.71 ..X/.*X/XX.=-0.22
    ..X/.*X/XXO=-0.31 ..X/.*X/XXX=-0.89 ..X/O*./..X=-0.86 ..X/O*./.O.=-0.18 ..X/X*./..X=-0.16
    ..X/X*./.O.=-0.74 ..X/X*./.X.=0.11 ..X/X*O/..X=0.37 ..X/X*O/.O.=0.33 ..X/X*X/..X=-0.33
    ..X/X*X/.O.=0.20 .O./.*./...=-0.55 .O./.*./.O.=-0.97 .O./.*./.X.=-1.59 .O./.*O/...=-1.09
    .O./.*O/.O.=-0.23 .O./.*O/.X.=-1.41 .O./.*X/...=0.85 .O./.*X/.O.=0.39 .O./.*X/.X.=-0.51
    .O./X*O/.O.=0.10 .O./X*O/.X.=-0.37 .O./X*X/.X.=0.24 .O#/.*#/..#=0.11 .O#/.*#/.O#=-0.09
    .O#/.*#/###=0.15 .O#/.*#/O.#=-0.18 .O#/.*#/OO#=-0.29 .O#/.*#/X.#=0.40 .O#/.*#/XO#=-0.14
    .O#/.*#/XX#=0.12 .O#/O*#/..#=-0.71 .O#/O*#/.X#=0.23 .O#/O*#/OX#=-0.32 .O#/O*#/X.#=-0.39
    .O#/O*#/XO#=0.56 .O#/O*#/XX#=-0.29 .O#/X*#/..#=0.07 .O#/X*#/.O#=0.13 .O#/X*#/###=-0.24
    .O#/X*#/O.#=0.69 .O#/X*#/OX#=0.33 .O#/X*#/X.#=-0.13 .O#/X*#/XO#=-0.23 .O#/X*#/XX#=-0.45
    .OO/.*./...=-1.89 .OO/.*./..O=-0.93 .OO/.*./..X=-0.62 .OO/.*./.O.=-0.84 .OO/.*./.OO=-0.55
    .OO/.*./.OX=-0.71 .OO/.*./.X.=-1.04 .OO/.*./.XO=0.24 .OO/.*./.XX=-0.46 .OO/.*./O..=-0.99
    .OO/.*./O.O=-0.68 .OO/.*./O.X=-0.29 .OO/.*./OO.=-0.21 .OO/.*./OOO=-0.15 .OO/.*./OOX=-0.35
    .OO/.*./OX.=0.17 .OO/.*./OXX=-0.19 .OO/.*./X..=-0.70 .OO/.*./X.O=-0.37 .OO/.*./X.X=-0.45
    .OO/.*./XO.=-0.19 .OO/.*./XOX=-0.09 .OO/.*./XX.=-0.25 .OO/.*./XXO=0.38 .OO/.*./XXX=-0.33
    .OO/.*O/...=-1.04 .OO/.*O/..O=-0.99 .OO/.*O/..X=-0.51 .OO/.*O/.O.=-0.24 .OO/.*O/.OO=-0.08
    .OO/.*O/.OX=-0.71 .OO/.*O/.X.=-0.53 .OO/.*O/.XO=-0.84 .OO/.*O/.XX=-0.47 .OO/.*O/O..=-0.06
    .OO/.*O/O.O=-0.23 .OO/.*O/O.X=-0.11 .OO/.*O/OO.=-0.11 .OO/.*O/OOO=-0.14 .OO/.*O/OOX=-0.49
    .OO/.*O/OXO=0.14 .OO/.*O/OXX=-0.14 .OO/.*O/X..=-0.08 .OO/.*O/X.O=-0.15 .OO/.*O/X.X=-0.07
    .OO/.*O/XOX=0.11 .OO/.*O/XX.=-0.12 .OO/.*O/XXO=-0.48 .OO/.*O/XXX=-0.31 .OO/.*X/...=0.74
    .OO/.*X/..O=1.16 .OO/.*X/.O.=0.88 .OO/.*X/.OO=0.44 .OO/.*X/.OX=0.68 .OO/.*X/.X.=-0.51
    .OO/.*X/.XX=-0.94 .OO/.*X/O..=0.66 .OO/.*X/O.O=0.26 .OO/.*X/O.X=-0.10 .OO/.*X/OO.=0.47
    .OO/.*X/OOO=0.20 .OO/.*X/OOX=0.62 .OO/.*X/X..=0.22 .OO/.*X/X.O=-0.07 .OO/.*X/X.X=-0.45
    .OO/.*X/XO.=0.23 .OO/.*X/XX.=-0.53 .OO/.*X/XXO=-0.12 .OO/.*X/XXX=-0.63 .OO/O*./..O=-0.22
    .OO/O*./..X=-0.17 .OO/O*./.O.=-0.20 .OO/O*./.OO=-0.17 .OO/O*./.OX=0.19 .OO/O*./.XO=-0.38
    .OO/O*./.XX=-0.34 .OO/O*./O.O=-0.15 .OO/O*./O.X=-0.13 .OO/O*./X.O=0.36 .OO/O*./X.X=-0.15
    .OO/O*./XO.=0.10 .OO/O*./XOO=0.25 .OO/O*./XOX=-0.32 .OO/O*./XXO=0.27 .OO/O*./XXX=-0.53
    .OO/O*O/..O=-0.18 .OO/O*O/..X=-0.08 .OO/O*O/.XO=-0.55 .OO/O*O/.XX=-0.10 .OO/O*O/O.O=-0.14
    .OO/O*O/OXO=0.26 .OO/O*O/OXX=-0.18 .OO/O*O/X.O=-0.09 .OO/O*O/XOX=0.51 .OO/O*O/XXO=-0.38
    .OO/O*O/XXX=-0.13 .OO/O*X/..O=0.43 .OO/O*X/..X=-0.55 .OO/O*X/.O.=-0.37 .OO/O*X/.OO=-0.18
    .OO/O*X/.OX=0.25 .OO/O*X/.XO=-0.37 .OO/O*X/.XX=-0.30 .OO/O*X/O.X=-0.63 .OO/O*X/OXO=0.26
    .OO/O*X/OXX=-0.28 .OO/O*X/X.X=0.06 .OO/O*X/XOO=-0.06 .OO/O*X/XOX=0.06 .OO/O*X/XXO=0.31
    .OO/O*X/XXX=-0.21 .OO/X*./..O=-0.16 .OO/X*./.OO=0.34 .OO/X*./.OX=-0.08 .OO/X*./.X.=-0.48
    .OO/X*./.XO=-0.08 .OO/X*./.XX=0.13 .OO/X*./O.O=0.25 .OO/X*./OOO=-0.43 .OO/X*./OXO=0.22
    .OO/X*./OXX=0.57 .OO/X*./X.O=-0.08 .OO/X*./X.X=-0.15 .OO/X*./XOX=-0.07 .OO/X*./XX.=-0.15
    .OO/X*./XXO=-0.08 .OO/X*./XXX=-0.12 .OO/X*O/..O=-0.56 .OO/X*O/.O.=-0.45 .OO/X*O/.OX=-0.21
    .OO/X*O/.XO=-0.18 .OO/X*O/.XX=-0.19 .OO/X*O/O.O=-0.36 .OO/X*O/OO.=-0.11 .OO/X*O/OOO=-0.26
    .OO/X*O/OOX=0.16 .OO/X*O/OXX=-0.30 .OO/X*O/X.O=-0.19 .OO/X*O/X.X=-0.08 .OO/X*O/XO.=-0.22
    .OO/X*O/XOO=-0.26 .OO/X*O/XOX=-0.05 .OO/X*O/XXO=-0.10 .OO/X*O/XXX=-0.30 .OO/X*X/..O=0.12
    .OO/X*X/..X=-0.14 .OO/X*X/.O.=0.28 .OO/X*X/.OO=-0.13 .OO/X*X/.X.=-0.45 .OO/X*X/.XO=0.28
    .OO/X*X/.XX=-0.24 .OO/X*X/O.O=0.30 .OO/X*X/O.X=-0.07 .OO/X*X/OO.=0.29 .OO/X*X/OX.=0.19
    .OO/X*X/OXO=-0.13 .OO/X*X/OXX=0.10 .OO/X*X/XOO=0.16 .OO/X*X/XX.=-0.13 .OO/X*X/XXO=-0.22
    .OO/X*X/XXX=-0.25 .OX/.*./...=1.08 .OX/.*./..X=1.26 .OX/.*./.O.=-0.44 .OX/.*./.OX=0.18
    .OX/.*./.X.=0.19 .OX/.*./.XX=-0.23 .OX/.*./X..=0.42 .OX/.*./X.O=0.18 .OX/.*./X.X=0.39
    .OX/.*./XOO=-0.35 .OX/.*./XX.=-0.54 .OX/.*./XXO=-0.19 .OX/.*./XXX=-0.31 .OX/.*O/...=0.49
    .OX/.*O/..X=0.52 .OX/.*O/.O.=-0.79 .OX/.*O/.X.=0.54 .OX/.*O/.XX=0.29 .OX/.*O/X..=0.31
    .OX/.*O/X.O=0.62 .OX/.*O/XO.=-0.05 .OX/.*O/XOO=-0.07 .OX/.*O/XXX=0.08 .OX/.*X/...=0.78
    .OX/.*X/..X=0.17 .OX/.*X/.O.=0.87 .OX/.*X/.OX=0.41 .OX/.*X/.X.=-0.34 .OX/.*X/.XX=-0.50
    .OX/.*X/X.O=0.42 .OX/.*X/XO.=0.45 .OX/.*X/XOX=0.26 .OX/.*X/XX.=-0.52 .OX/.*X/XXO=0.47
    .OX/.*X/XXX=-0.63 .OX/O*./..X=0.27 .OX/O*./.O.=-0.19 .OX/O*./.OX=-0.07 .OX/O*./.XX=-0.34
    .OX/O*./X.X=0.27 .OX/O*O/.OX=0.47 .OX/O*O/.XX=-0.05 .OX/O*O/X.O=-0.20 .OX/O*O/XOO=-0.09
    .OX/O*O/XOX=0.57 .OX/O*O/XXO=-0.11 .OX/O*X/..X=-0.53 .OX/O*X/.O.=-0.18 .OX/O*X/.OX=-0.17
    .OX/O*X/.XX=-0.43 .OX/O*X/X.O=0.34 .OX/O*X/X.X=0.15 .OX/O*X/XXX=-0.05 .OX/X*./..X=0.89
    .OX/X*./.O.=0.28 .OX/X*./.X.=0.06 .OX/X*./.XX=0.10 .OX/X*./X.O=-0.08 .OX/X*./XOO=0.12
    .OX/X*./XOX=-0.08 .OX/X*./XXX=-0.11 .OX/X*O/..X=-0.26 .OX/X*O/.O.=0.10 .OX/X*O/.X.=-0.37
    .OX/X*O/.XX=0.20 .OX/X*O/X.X=-0.07 .OX/X*O/XOO=0.19 .OX/X*O/XX.=-0.10 .OX/X*O/XXO=-0.38
    .OX/X*X/.O.=0.11 .OX/X*X/.X.=-0.08 .OX/X*X/.XX=-0.56 .OX/X*X/X.O=0.33 .OX/X*X/X.X=-0.11
    .OX/X*X/XOX=-0.16 .OX/X*X/XX.=-0.32 .OX/X*X/XXO=-0.08 .OX/X*X/XXX=-0.41 .X./.*./...=-1.91
    .X./.*./.X.=-0.99 .X./.*O/.X.=0.90 .X./.*X/...=-1.29 .X./.*X/.X.=-0.31 .X#/.*#/..#=-1.55
    .X#/.*#/###=-0.43 .X#/.*#/O.#=-0.32 .X#/.*#/OO#=-0.26 .X#/.*#/OX#=0.16 .X#/.*#/X.#=-0.41
    .X#/.*#/XO#=0.18 .X#/.*#/XX#=-0.15 .X#/O*#/..#=0.55 .X#/O*#/O.#=0.09 .X#/O*#/OX#=0.50
    .X#/O*#/X.#=0.41 .X#/O*#/XO#=-0.30 .X#/O*#/XX#=0.24 .X#/X*#/..#=-1.00 .X#/X*#/.X#=-0.14
    .X#/X*#/###=-0.12 .X#/X*#/O.#=-0.38 .X#/X*#/OO#=0.50 .X#/X*#/OX#=0.38 .X#/X*#/X.#=-0.22
    .X#/X*#/XX#=-0.35 .XO/.*./...=0.77 .XO/.*./..O=1.05 .XO/.*./..X=1.08 .XO/.*./.O.=0.64
    .XO/.*./.OX=0.46 .XO/.*./.X.=-0.15 .XO/.*./.XO=0.26 .XO/.*./.XX=-0.61 .XO/.*./O..=0.35
    .XO/.*./O.O=0.62 .XO/.*./O.X=0.58 .XO/.*./OOX=-0.08 .XO/.*./OXO=-0.19 .XO/.*./OXX=0.05
    .XO/.*./X..=0.73 .XO/.*./X.X=-0.21 .XO/.*./XOX=0.39 .XO/.*./XX.=-0.26 .XO/.*./XXX=-0.31
    .XO/.*O/..O=-0.48 .XO/.*O/..X=1.15 .XO/.*O/.O.=-0.07 .XO/.*O/.OX=0.16 .XO/.*O/.X.=0.73
    .XO/.*O/.XO=0.07 .XO/.*O/.XX=0.16 .XO/.*O/O.X=0.44 .XO/.*O/OO.=-0.30 .XO/.*O/OOO=-0.58
    .XO/.*O/OOX=0.16 .XO/.*O/OX.=0.12 .XO/.*O/OXO=-0.36 .XO/.*O/OXX=0.30 .XO/.*O/X.O=-0.36
    .XO/.*O/X.X=0.33 .XO/.*O/XO.=0.23 .XO/.*O/XOO=-0.14 .XO/.*O/XOX=0.21 .XO/.*O/XX.=0.32
    .XO/.*O/XXO=-0.09 .XO/.*X/...=0.06 .XO/.*X/..O=0.53 .XO/.*X/..X=-0.40 .XO/.*X/.O.=0.56
    .XO/.*X/.X.=-0.85 .XO/.*X/.XO=0.19 .XO/.*X/.XX=-1.20 .XO/.*X/O..=-0.09 .XO/.*X/OO.=0.16
    .XO/.*X/OOO=-0.08 .XO/.*X/OOX=0.27 .XO/.*X/OX.=-0.23 .XO/.*X/OXO=0.30 .XO/.*X/OXX=0.15
    .XO/.*X/X..=-0.45 .XO/.*X/X.X=-1.13 .XO/.*X/XX.=-0.43 .XO/.*X/XXO=0.07 .XO/.*X/XXX=-0.66
    .XO/O*./..O=0.52 .XO/O*./..X=0.25 .XO/O*./.O.=0.17 .XO/O*./.OX=-0.05 .XO/O*./.XO=0.16
    .XO/O*./X.O=0.54 .XO/O*./X.X=-0.08 .XO/O*./XO.=0.05 .XO/O*./XXX=-0.08 .XO/O*O/..O=0.59
    .XO/O*O/..X=0.32 .XO/O*O/.OX=0.16 .XO/O*O/.XX=0.13 .XO/O*O/X.O=0.23 .XO/O*O/XOO=0.08
    .XO/O*X/..X=0.67 .XO/O*X/.OX=0.40 .XO/O*X/.XO=0.41 .XO/O*X/.XX=-0.29 .XO/O*X/X.X=0.30
    .XO/O*X/XOX=0.28 .XO/O*X/XXO=-0.18 .XO/X*./..X=-0.28 .XO/X*./.O.=-0.26 .XO/X*./.X.=-0.11
    .XO/X*./.XO=-0.08 .XO/X*./X.X=-0.16 .XO/X*./XO.=-0.12 .XO/X*./XOO=0.21 .XO/X*./XXO=-0.06
    .XO/X*O/..O=-0.59 .XO/X*O/.O.=-0.85 .XO/X*O/.OX=-0.31 .XO/X*O/.XO=-0.36 .XO/X*O/.XX=-0.21
    .XO/X*O/O.O=0.13 .XO/X*O/O.X=-0.06 .XO/X*O/OO.=-0.32 .XO/X*O/OOO=0.14 .XO/X*O/OXO=0.16
    .XO/X*O/OXX=0.17 .XO/X*O/X.O=0.40 .XO/X*O/X.X=0.05 .XO/X*O/XO.=-0.14 .XO/X*O/XXO=-0.36
    .XO/X*X/..O=-0.16 .XO/X*X/..X=-1.39 .XO/X*X/.O.=0.85 .XO/X*X/.OX=-0.27 .XO/X*X/.X.=-0.68
    .XO/X*X/.XO=0.17 .XO/X*X/.XX=-1.11 .XO/X*X/O.X=0.09 .XO/X*X/OX.=0.50 .XO/X*X/OXO=0.46
    .XO/X*X/OXX=-0.32 .XO/X*X/X.O=0.06 .XO/X*X/X.X=-0.44 .XO/X*X/XO.=-0.36 .XO/X*X/XOO=0.06
    .XO/X*X/XOX=0.26 .XO/X*X/XX.=-0.16 .XO/X*X/XXO=-0.16 .XO/X*X/XXX=-0.53 .XX/.*./...=-2.13
    .XX/.*./..X=-0.87 .XX/.*./.O.=-0.45 .XX/.*./.X.=-0.77 .XX/.*./.XX=-0.32 .XX/.*./X..=-0.49
    .XX/.*./X.O=-0.39 .XX/.*./X.X=-0.16 .XX/.*./XOX=0.23 .XX/.*./XX.=-0.09 .XX/.*./XXX=-0.29
    .XX/.*O/..X=0.52 .XX/.*O/.O.=-0.38 .XX/.*O/.X.=0.06 .XX/.*O/.XX=0.25 .XX/.*O/X.O=0.07
    .XX/.*O/X.X=0.28 .XX/.*O/XO.=0.21 .XX/.*O/XOO=0.17 .XX/.*O/XOX=0.16 .XX/.*O/XX.=-0.15
    .XX/.*O/XXX=0.19 .XX/.*X/...=-1.35 .XX/.*X/..X=-1.47 .XX/.*X/.O.=-0.72 .XX/.*X/.X.=-0.29
    .XX/.*X/.XX=-0.34 .XX/.*X/X..=-0.08 .XX/.*X/X.O=-0.08 .XX/.*X/X.X=-0.32 .XX/.*X/XO.=-0.05
    .XX/.*X/XOX=-0.15 .XX/.*X/XX.=-0.16 .XX/.*X/XXO=-0.31 .XX/.*X/XXX=-0.36 .XX/O*./..X=-0.09
    .XX/O*./.O.=-0.55 .XX/O*./.XX=-0.06 .XX/O*O/..X=0.19 .XX/O*X/..X=-0.43 .XX/O*X/.O.=-0.09
    .XX/O*X/.XX=-0.20 .XX/X*./..X=0.24 .XX/X*./.O.=-0.59 .XX/X*./.X.=-0.16 .XX/X*./.XX=-0.19
    .XX/X*./X.O=-0.15 .XX/X*./X.X=0.14 .XX/X*O/..X=0.50 .XX/X*O/.O.=-0.18 .XX/X*O/X.O=-0.15
    .XX/X*O/X.X=0.32 .XX/X*O/XO.=-0.05 .XX/X*O/XOO=-0.16 .XX/X*X/..X=-0.17 .XX/X*X/.O.=-0.21
    .XX/X*X/.X.=-0.08 .XX/X*X/.XX=-0.09 .XX/X*X/X.X=-0.24 .XX/X*X/XXO=-0.45 .XX/X*X/XXX=-0.09
    O.#/.*#/###=-0.76 O.#/.*#/O.#=0.11 O.#/O*#/O.#=-0.48 O.#/X*#/O.#=0.58 O.O/.*./O.O=0.05
    OO#/.*#/###=-0.33 OO#/.*#/OO#=-0.30 OO#/.*#/OX#=0.08 OO#/O*#/O.#=-0.28 OO#/O*#/OO#=0.23
    OO#/O*#/OX#=0.15 OO#/X*#/###=0.52 OO#/X*#/O.#=0.21 OO#/X*#/OX#=0.11 OOO/.*./O.O=-0.33
    OOO/.*./OOO=-0.11 OOO/.*O/O.O=0.37 OOO/.*O/OOO=0.14 OOO/.*O/OXO=-0.21 OOO/.*X/O.O=-0.24
    OOO/.*X/OOO=-0.47 OOO/X*O/OOO=-0.22 OOO/X*O/OXO=-0.33 OX#/.*#/###=-0.62 OX#/.*#/O.#=0.42
    OX#/.*#/OX#=-0.30 OX#/O*#/O.#=0.46 OX#/O*#/OX#=0.20 OX#/X*#/###=0.52 OX#/X*#/O.#=0.27
    OX#/X*#/OX#=0.73 OXO/.*./O.O=-0.29 OXO/.*X/OXO=0.11 OXO/X*X/OXO=0.31 X.#/.*#/###=-0.54
    X.#/.*#/O.#=-0.16 X.#/.*#/OX#=-0.17 X.#/.*#/X.#=-0.16 X.#/O*#/O.#=0.19 X.#/O*#/OO#=0.05
    X.#/O*#/OX#=0.92 X.#/O*#/X.#=1.44 X.#/X*#/O.#=-0.60 X.#/X*#/OO#=-0.30 X.#/X*#/OX#=-0.13
    X.#/X*#/X.#=-1.61 X.O/.*./O.O=0.25 X.O/.*./O.X=0.18 X.O/.*./X.O=-0.25 X.O/.*./X.X=-0.23
    X.O/.*./XOX=0.06 X.O/.*./XXX=-0.29 X.O/.*O/O.O=-0.13 X.O/.*O/OOO=-0.20 X.O/.*O/OOX=0.19
    X.O/.*O/OXO=0.77 X.O/.*O/X.O=-0.27 X.O/.*O/XOX=-0.06 X.O/.*O/XXX=-0.42 X.O/.*X/O.O=0.27
    X.O/.*X/OXO=0.14 X.O/.*X/X.O=0.18 X.O/.*X/XXX=-0.06 X.O/X*./X.O=-0.09 X.O/X*./XOX=-0.06
    X.O/X*./XXX=-0.18 X.O/X*O/X.O=-0.35 X.O/X*X/X.O=-0.07 X.O/X*X/XOX=0.18 XO#/.*#/###=0.13
    XO#/.*#/O.#=0.63 XO#/.*#/OO#=-0.17 XO#/.*#/X.#=0.43 XO#/.*#/XX#=-0.25 XO#/O*#/###=0.23
    XO#/O*#/O.#=0.57 XO#/O*#/OO#=0.85 XO#/O*#/OX#=-0.14 XO#/O*#/X.#=0.33 XO#/O*#/XO#=0.81
    XO#/O*#/XX#=0.23 XO#/X*#/###=0.42 XO#/X*#/O.#=0.65 XO#/X*#/OO#=-0.36 XO#/X*#/OX#=-0.34
    XO#/X*#/X.#=0.12 XO#/X*#/XO#=-0.06 XO#/X*#/XX#=-0.87 XOO/.*./O.O=-0.12 XOO/.*./OOO=-0.21
    XOO/.*./X.O=-0.09 XOO/.*./X.X=-0.07 XOO/.*./XOO=-0.26 XOO/.*./XOX=-0.09 XOO/.*./XXO=-0.08
    XOO/.*./XXX=-0.19 XOO/.*O/OOX=0.14 XOO/.*O/OXX=-0.08 XOO/.*O/X.O=-0.31 XOO/.*O/XOX=-0.15
    XOO/.*O/XXO=0.12 XOO/.*O/XXX=-0.17 XOO/.*X/O.O=0.50 XOO/.*X/OOO=0.31 XOO/.*X/OOX=-0.09
    XOO/.*X/X.X=-0.34 XOO/.*X/XXO=0.30 XOO/O*./X.O=-0.18 XOO/O*./XXO=0.32 XOO/O*O/O.O=-0.17
    XOO/O*O/OOO=0.12 XOO/O*O/OXO=-0.06 XOO/O*O/X.O=-0.39 XOO/O*O/XOO=-0.12 XOO/O*O/XOX=0.40
    XOO/O*O/XXO=-0.15 XOO/O*X/XOX=-0.13 XOO/O*X/XXO=-0.13 XOO/X*./O.O=0.26 XOO/X*./OOO=-0.21
    XOO/X*./X.O=-0.28 XOO/X*./XOO=0.39 XOO/X*./XOX=-0.22 XOO/X*./XXO=-0.07 XOO/X*./XXX=-0.62
    XOO/X*O/O.O=-0.56 XOO/X*O/OOO=0.14 XOO/X*O/OOX=0.17 XOO/X*O/OXO=0.40 XOO/X*O/OXX=0.29
    XOO/X*O/X.O=-0.76 XOO/X*O/XOX=0.12 XOO/X*O/XXO=-0.12 XOO/X*O/XXX=-0.27 XOO/X*X/OOO=0.07
    XOO/X*X/OXX=-0.37 XOO/X*X/X.O=-0.06 XOO/X*X/XOO=0.36 XOO/X*X/XOX=0.49 XOO/X*X/XXO=-0.43
    XOO/X*X/XXX=-0.80 XOX/.*./XXX=-0.22 XOX/.*O/XXX=0.36 XOX/.*X/X.X=0.10 XOX/.*X/XXX=0.23
    XOX/X*O/XOX=-0.12 XOX/X*O/XXX=-0.06 XOX/X*X/XXX=-0.27 XX#/.*#/###=-0.74 XX#/.*#/O.#=-0.75
    XX#/.*#/OO#=-0.39 XX#/.*#/X.#=-0.40 XX#/.*#/XX#=-0.33 XX#/O*#/O.#=-0.39 XX#/O*#/OO#=0.59
    XX#/O*#/OX#=0.30 XX#/O*#/X.#=-0.31 XX#/O*#/XX#=-0.07 XX#/X*#/###=-0.08 XX#/X*#/O.#=-0.76
    XX#/X*#/OO#=-0.08 XX#/X*#/OX#=0.46 XX#/X*#/X.#=-0.81 XX#/X*#/XX#=-0.19 XXO/.*./O.O=-0.18
    XXO/.*./OXO=-0.14 XXO/.*./OXX=-0.19 XXO/.*./X.O=-0.29 XXO/.*./X.X=-0.31 XXO/.*./XXX=-0.18
    XXO/.*O/O.O=-0.21 XXO/.*O/OOO=-0.37 XXO/.*O/OOX=0.11 XXO/.*O/X.O=-0.10 XXO/.*O/XXO=-0.28
    XXO/.*O/XXX=0.33 XXO/.*X/O.O=0.18 XXO/.*X/OOO=-0.19 XXO/.*X/OOX=0.18 XXO/.*X/OXO=-0.17
    XXO/.*X/OXX=0.39 XXO/.*X/X.O=0.40 XXO/.*X/X.X=-0.13 XXO/.*X/XXO=-0.35 XXO/.*X/XXX=-0.65
    XXO/O*O/X.O=0.48 XXO/O*X/X.O=-0.11 XXO/O*X/XOX=0.08 XXO/X*./XXX=-0.17 XXO/X*O/O.O=-0.09
    XXO/X*O/OOO=-0.08 XXO/X*O/OOX=-0.12 XXO/X*O/X.O=-0.53 XXO/X*O/XOX=-0.14 XXO/X*O/XXO=-0.11
    XXO/X*X/O.O=-0.06 XXO/X*X/OXO=0.19 XXO/X*X/OXX=-0.32 XXO/X*X/X.O=-0.37 XXO/X*X/XOX=0.15
    XXO/X*X/XXO=-0.41 XXO/X*X/XXX=-0.42 XXX/.*./X.X=-0.17 XXX/.*./XXX=-0.14 XXX/.*O/XXX=-0.09
    XXX/.*X/X.X=-0.20 XXX/.*X/XXX=-0.26`,
  answer: `
    large:last:1-0=2.35 large:last:1-1=1.72 large:last:2-0=1.52 large:last:2-1=1.37 large:last:2-2=0.85
    large:last:3-0=0.53 large:last:3-1=0.65 large:last:3-2=0.13 large:last:3-3=0.18 large:own:1-0=1.50
    large:own:1-1=0.89 large:own:2-0=0.85 large:own:2-1=0.30 large:own:2-2=0.37 large:own:3-0=0.56
    large:own:3-1=0.40 large:own:3-2=0.13 large:own:3-3=-0.32 small:last:1-0=1.58 small:last:1-1=1.39
    small:last:2-0=1.03 small:last:2-1=0.91 small:last:2-2=0.62 small:last:3-0=0.45 small:last:3-1=0.50
    small:last:3-2=0.34 small:last:3-3=0.23 small:own:0-0=0.13 small:own:1-0=0.81 small:own:1-1=0.69
    small:own:2-0=0.46 small:own:2-1=0.44 small:own:2-2=-0.07 small:own:3-0=0.31 small:own:3-1=0.25
    small:own:3-2=0.09 small:own:3-3=0.20`,
  seal: `
    block:0.3=0.41 block:0.6=0.29 block:1.5=0.37 block:1=0.56 block:2=0.32 block:3=0.52 block:4=0.54
    block:6=0.80 block:9=0.93 fence:0.6=0.14 fence:1.5=-0.07 fence:3=-0.10 fence:4=0.22 fence:6=-0.07
    fence:9=-0.11`,
  caution: `
    1-liberties=-1.43 3-liberties=0.12 4-liberties=0.20 5-liberties=0.07 hold:-0.5:ending=0.48
    hold:-0.5:middle=0.44 hold:-0.5:opening=0.16 hold:-0.7:ending=0.24 hold:-0.7:opening=-0.40
    hold:-0.25:ending=0.42 hold:-0.25:middle=0.59 hold:-0.25:opening=0.39 hold:-0.85:ending=0.06
    hold:-0.85:middle=-0.35 hold:-0.85:opening=-0.64 hold:-1:ending=-1.13 hold:-1:middle=-1.39
    hold:-1:opening=-0.46 hold:0:ending=0.45 hold:0:middle=0.46 hold:0:opening=0.39
    hold:0.5:ending=-0.06 hold:0.5:middle=-0.48 hold:0.5:opening=-0.82 hold:0.7:ending=-0.34
    hold:0.7:middle=-0.81 hold:0.7:opening=-1.05 hold:0.25:ending=0.31 hold:0.25:middle=0.09
    hold:0.25:opening=-0.26 hold:0.85:ending=-1.11 hold:0.85:middle=-1.54 hold:0.85:opening=-0.39
    joins-dead=0.57 ladder:1-stones=-1.02 ladder:2-stones=0.26 ladder:3-stones=-0.32
    ladder:6-stones=-0.70 self-atari:1-stones=-0.75 self-atari:2-stones=-1.31 self-atari:3-stones=-0.74
    self-atari:6-stones=-0.36`,
  'reduce-liberties': `
    3-liberties:dead=0.73 3-liberties:safe=0.65 3-liberties:weak=0.67 4-liberties:dead=0.52
    4-liberties:safe=0.19 4-liberties:weak=0.37 5-liberties:dead=0.12 5-liberties:safe=0.06
    5-liberties:weak=0.21`,
  atari: `
    catches:1-stones=0.76 catches:2-stones=0.69 catches:3-stones=1.22 catches:6-stones=1.05
    chases:1-stones=1.07 chases:2-stones=1.11 chases:3-stones=1.21 chases:6-stones=1.35 dead=1.15
    double=0.26 wins-race=1.23`,
  cut: `
    caught=-0.42 safe=0.40 weak=0.60`,
  'monkey-jump': `
    long:line-1=-0.07 short:line-2=0.12`,
  'vital-point': `
    eye-space=0.42 stake:0=0.65 stake:6=0.32 stake:12=0.34 stake:20=0.61 urgency:-1=-0.14 urgency:2=0.09
    urgency:4=0.32 urgency:6=0.60 urgency:9=0.69 urgency:13=1.16`,
  influence: `
    large:0.5=0.05 large:0.25=0.15 large:0=0.09 large:1=0.15 large:2=0.26 large:3=-0.29 large:4=-0.11
    large:5=0.15 large:6=-0.33 large:8=0.08 large:10=-0.21 large:13=-0.63 small:0.5=0.17 small:0.25=0.06
    small:0=-0.09 small:1.5=0.06 small:1=0.16 small:3=-0.06 small:4=-0.19 small:5=-0.15 small:6=-0.43
    small:8=-0.32 small:10=0.20 small:13=0.38`,
  invade: `
    large:line-1:ending=-0.46 large:line-1:middle=0.14 large:line-1:opening=-0.15
    large:line-2:ending=-0.43 large:line-2:middle=-0.41 large:line-2:opening=-0.51
    large:line-3:ending=-0.06 large:line-3:middle=-0.10 large:line-3:opening=-0.12
    large:line-4:middle=-0.48 large:line-4:opening=0.14 small:line-1:ending=-0.25
    small:line-1:middle=-0.13 small:line-1:opening=-0.41 small:line-2:ending=0.27
    small:line-2:middle=-0.58 small:line-2:opening=-1.09 small:line-3:ending=0.19
    small:line-3:middle=-0.57 small:line-3:opening=-0.30 small:line-4:ending=0.39
    small:line-4:middle=0.14 small:line-4:opening=-0.52`,
};
