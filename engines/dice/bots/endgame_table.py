"""The table that `endgame` reads. Do not edit it: scripts/solve-dice writes it."""

#: By the opener's dice and the other player's.
POSITIONS = {
    (1, 1): """
1 : a83 b5 c4 d4 e4
1 ab: -80 e20
1 ae: -72 f14 g14
1 bc: -68 e32
1 bd: -83 e17
1 be: -72 f14 g14
1 cd: -68 e32
1 ce: -72 f14 g14
1 de: -72 f14 g14
2 : a42 b43 c5 d5 f5
2 ab: c2 f98
2 bf: -80 g20
2 cd: -83 f17
2 cf: -80 g20
2 df: -80 g20
3 : a23 b13 c64
3 ab: c100
3 ac: g100
3 bc: g100
3 cd: -97 e3
4 : a26 b6 d68
4 ab: d100
4 ac: d100
4 ad: h100
4 bc: d100
4 bd: h100
1 a: e100
2 b: f100
3 a: c100
3 b: c100
3 c: g100
4 a: d100
4 b: d100
4 c: d100
4 d: h100
""",
    (1, 2): """
1 : d100
1 de: i100
1 di: -94 j3 k3
2 : d100
2 df: j100
2 dj: -96 k4
3 : d100
3 dg: k100
4 : d100
4 de: -60 h40
4 df: -66 h34
4 dg: -69 h31
4 dh: l100
11 a: b24 c28 d47 e1
11 abc: e100
11 abd: e100
11 abe: i100
11 acd: e100
11 ace: i100
11 ade: i100
11 b: -6 c10 d5 e79
11 bcd: e100
11 bce: i100
11 bde: i100
11 c: -5 d3 e89 i3
11 cde: i100
11 d: -10 e90
11 e: i100
12 a: b30 c10 d17 e40 f2 h1
12 abc: -98 g2
12 abd: -99 f1
12 abe: -63 f15 g16 i6
12 abf: -96 g4
12 ace: -69 f2 g18 h1 i10
12 acf: -37 g48 h15
12 ade: -55 f22 g17 h6
12 adf: -39 g17 h41 j3
12 b: c8 d22 e2 f63 g3 h2
12 bce: -19 f75 g4 h2
12 bcf: -71 g5 h1 i7 j16
12 bde: -24 f48 h28
12 bdf: -59 g32 i2 j7
12 e: -67 f17 g3 i13
12 f: -56 g26 h6 i5 j7
13 a: b7 c35 d19 e36 f1 h2
13 abc: d5 f5 g90
13 abcde: -74 g26
13 abcdg: -11 h31 i32 j26
13 abcfg: -38 h43 i19
13 abd: -99 f1
13 abdfg: -48 h34 i18
13 abe: -64 g36
13 abg: -75 h19 j6
13 ace: -67 f2 g22 i9
13 ade: -56 f14 g24 h6
13 adg: -27 h66 j7
13 b: -60 c35 d5
13 bce: -21 f69 g7 h3
13 bde: -24 f43 g8 h25
13 bdg: -33 h59 i8
13 c: d28 e3 g69
13 cde: -26 g57 h17
13 cdg: -76 h24
13 e: -66 f15 g6 i13
13 g: -58 h28 i8 j6
14 a: b17 c8 d53 e20 h2
14 abc: d100
14 abcde: -85 g15
14 abd: f6 h94
14 abe: -60 f12 g16 h5 i7
14 acd: h100
14 ace: -67 f2 g15 h7 i9
14 ade: -55 f15 g17 h11 i2
14 b: -39 c2 d57 h2
14 bcd: h100
14 bce: -21 f69 g5 h5
14 bde: -26 f46 h28
14 c: -14 d86
14 cde: -36 g37 h27
14 d: e9 f9 g4 h78
14 e: -62 f15 g3 h7 i13
22 a: -5 b45 c14 d5 f31
22 abc: -4 d6 f85 j5
22 abcdf: j100
22 abd: -9 f89 j2
22 abf: j100
22 acd: f100
22 acf: j100
22 adf: j100
22 b: c43 d53 f4
22 bcd: f100
22 bcf: j100
22 bdf: j100
22 c: f100
22 d: -13 f87
22 f: j100
23 a: -46 b12 c31 d11
23 abc: f6 g94
23 abcfg: -38 h43 i19
23 abd: -99 f1
23 abdfg: -48 h34 i18
23 abf: -77 g23
23 abg: -75 h19 j6
23 acf: -36 g50 h14
23 adf: -39 g17 h41 j3
23 adg: -27 h66 j7
23 b: c47 d17 f32 g1 h3
23 bcf: -67 g9 h1 i7 j16
23 bdf: -59 g32 i2 j7
23 bdg: -33 h59 i8
23 c: d30 e2 g68
23 cdf: -28 g53 h19
23 cdg: -76 h24
23 f: -55 g27 h6 i5 j7
23 g: -58 h28 i8 j6
24 a: -30 b17 c7 d45 h1
24 abc: -16 d81 f3
24 abcdf: -84 g2 h14
24 abd: f10 h90
24 abf: -93 g3 h4
24 acd: h100
24 acf: -35 g48 h17
24 adf: -39 g17 h42 j2
24 b: c5 d74 f17 h4
24 bcd: h100
24 bcf: -56 h32 i2 j10
24 bdf: -55 g30 h6 i2 j7
24 c: -15 d85
24 cdf: -38 g34 h28
24 d: e9 f9 g4 h78
24 f: -53 g26 h9 i5 j7
33 a: b13 c83 d4
33 abc: d15 g84 k1
33 abcdg: k100
33 abd: g100
33 abg: k100
33 acd: g100
33 acg: k100
33 adg: k100
33 b: -3 c97
33 bcd: g100
33 bcg: k100
33 c: d97 e1 g2
33 cdg: k100
33 ceg: k100
33 d: -7 g93
33 g: k100
34 a: -22 b2 c28 d47 h1
34 abc: d100
34 abcdg: -11 h31 i32 j26
34 abd: f10 h90
34 abdfg: -48 h34 i18
34 abg: -75 h19 j6
34 acd: h100
34 adg: -26 h68 j6
34 b: -8 c33 d56 h3
34 bcd: h100
34 bdg: -32 h61 i7
34 c: d100
34 cdg: -76 h24
34 d: e10 f9 g4 h77
34 g: -57 h29 i8 j6
44 a: d100
44 adh: l100
44 b: d100
44 bdh: l100
44 c: d100
44 cdh: l100
44 d: h100
44 h: l100
""",
    (2, 1): """
11 : a41 b19 c19 d21
11 ab: c5 d8 e87
11 abcd: e100
11 abce: i100
11 abci: -72 j14 k14
11 abde: i100
11 abdi: -72 j14 k14
11 ac: d8 e92
11 acde: i100
11 acdi: -72 j14 k14
11 ad: e100
11 ae: i100
11 ai: -72 j14 k14
11 bc: e100
11 bd: e100
11 be: i100
11 bi: -72 j14 k14
11 cd: e100
11 ce: i100
11 ci: -72 j14 k14
11 de: i100
11 di: -72 j14 k14
12 : a22 b33 c15 d30
12 ab: c13 d10 f77
12 abce: -86 f14
12 abcf: -61 g39
12 abde: -93 g7
12 abdf: -92 g8
12 ac: -83 d17
12 acde: -89 f7 g4
12 acdf: -74 g26
12 ae: -77 f12 g11
12 af: -60 g8 h8 i8 j8 k8
12 bc: -90 d10
12 bcde: -49 f22 g29
12 be: -57 f13 g6 h6 i6 j6 k6
12 bf: -84 g16
12 ce: -57 f13 g6 h6 i6 j6 k6
12 cf: -60 g8 h8 i8 j8 k8
12 de: -57 f13 g6 h6 i6 j6 k6
12 df: -60 g8 h8 i8 j8 k8
13 : a20 b11 c35 d34
13 ab: -71 c20 d9
13 abce: -67 f13 g20
13 abde: -68 g32
13 ac: d14 g86
13 acde: -89 f7 g4
13 acdg: -84 h4 i4 j4 k4
13 ae: -80 f10 g10
13 ag: -64 h9 i9 j9 k9
13 bc: d44 g56
13 bcde: -46 f13 g41
13 bcdg: -64 h9 i9 j9 k9
13 be: -58 f4 g14 h6 i6 j6 k6
13 befg: -64 h9 i9 j9 k9
13 bg: -64 h9 i9 j9 k9
13 ce: -58 f4 g14 h6 i6 j6 k6
13 cefg: -64 h9 i9 j9 k9
13 de: -58 f4 g14 h6 i6 j6 k6
13 defg: -64 h9 i9 j9 k9
13 dg: -64 h9 i9 j9 k9
14 : a13 b19 c15 d53
14 ab: -44 c10 d46
14 abcd: h100
14 abce: -86 f14
14 abde: -98 g2
14 ac: -41 d59
14 acde: -91 f6 g3
14 ad: h100
14 ae: -83 f9 g8
14 bc: -25 d75
14 bcde: -52 f19 g29
14 bd: h100
14 be: -58 f4 g4 h16 i6 j6 k6
14 befh: -67 i11 j11 k11
14 begh: -67 i11 j11 k11
14 bh: -67 i11 j11 k11
14 cd: h100
14 ce: -58 f4 g4 h16 i6 j6 k6
14 cefh: -67 i11 j11 k11
14 cegh: -67 i11 j11 k11
14 ch: -67 i11 j11 k11
14 de: -58 f4 g4 h16 i6 j6 k6
14 defh: -67 i11 j11 k11
14 degh: -67 i11 j11 k11
22 : a6 b57 c19 d18
22 ab: d100
22 abdf: j100
22 abdj: -80 k20
22 ac: d38 f62
22 acdf: j100
22 acdj: -80 k20
22 ad: f100
22 af: j100
22 aj: -80 k20
22 bc: f100
22 bd: f100
22 bf: j100
22 bj: -80 k20
22 cd: f100
22 cf: j100
22 cj: -80 k20
22 df: j100
22 dj: -80 k20
23 : a5 b29 c33 d33
23 ab: c48 d29 f23
23 abcf: -61 g39
23 abdf: -92 g8
23 ac: d45 g55
23 acdf: -64 g36
23 acdg: -84 h4 i4 j4 k4
23 af: -61 g15 h6 i6 j6 k6
23 ag: -64 h9 i9 j9 k9
23 bc: d18 g82
23 bcdf: -84 g16
23 bcdg: -64 h9 i9 j9 k9
23 bf: -77 g23
23 bg: -64 h9 i9 j9 k9
23 cf: -61 g15 h6 i6 j6 k6
23 df: -61 g15 h6 i6 j6 k6
23 dg: -64 h9 i9 j9 k9
24 : a10 b20 c16 d54
24 ab: c22 d64 f14
24 abcd: h100
24 abcf: -65 g35
24 abdf: -73 g7 h20
24 ac: -14 d86
24 acdf: -78 g22
24 ad: h100
24 af: -60 g5 h17 i6 j6 k6
24 afgh: -67 i11 j11 k11
24 bc: -30 d70
24 bd: h100
24 bf: -87 g13
24 bh: -67 i11 j11 k11
24 cd: h100
24 cf: -60 g5 h17 i6 j6 k6
24 cfgh: -67 i11 j11 k11
24 ch: -67 i11 j11 k11
24 df: -60 g5 h17 i6 j6 k6
24 dfgh: -67 i11 j11 k11
33 : a6 b19 c75
33 ab: c100
33 abcd: g100
33 abcg: k100
33 ac: d100
33 acdg: k100
33 ad: g100
33 ag: k100
33 bc: d100
33 bcdg: k100
33 bd: g100
33 bg: k100
33 cd: g100
33 cg: k100
34 : a11 b14 c24 d51
34 ab: -7 c33 d60
34 abcd: h100
34 ac: d82 g18
34 acdg: -79 h15 i2 j2 k2
34 ad: h100
34 ag: -61 h18 i7 j7 k7
34 bc: d89 g11
34 bcdg: -61 h18 i7 j7 k7
34 bd: h100
34 bg: -61 h18 i7 j7 k7
34 bh: -67 i11 j11 k11
34 cd: h100
34 ch: -67 i11 j11 k11
34 dg: -61 h18 i7 j7 k7
44 : d100
44 dh: l100
1 a: b29 c26 e45
1 abc: d74 e26
1 abcde: i100
1 abd: -22 e78
1 abe: i100
1 acd: -12 e88
1 ace: i100
1 acf: -96 j4
1 b: c32 d17 e51
1 bcd: -6 e94
1 bce: i100
1 bde: i100
1 c: -4 d37 e59
1 cde: i100
1 d: -9 e91
1 e: i100
1 f: -84 i6 j10
1 g: -94 i4 j2
2 a: b74 c26
2 abc: -10 d32 f58
2 abcdf: j100
2 abd: -22 f78
2 abe: -80 f20
2 abf: -30 j70
2 acd: -12 f88
2 acf: j100
2 b: c32 d23 f45
2 bcd: -5 f95
2 bce: -85 h5 i10
2 bcf: j100
2 bdf: j100
2 c: -14 d37 f49
2 cdf: j100
2 d: -19 f81
2 e: -86 i14
2 f: j100
2 g: -94 i4 j2
3 a: b29 c71
3 abc: d48 g52
3 abcde: -74 g26
3 abcdg: k100
3 abd: -22 g78
3 abg: -15 k85
3 acd: -27 g73
3 ace: -94 g6
3 acf: -95 g1 j4
3 acg: k100
3 b: -5 c94 d1
3 bcd: -32 g68
3 bce: -94 g1 h4 i1
3 bcf: -84 g16
3 bcg: -18 k82
3 bdf: -97 g3
3 bdg: k100
3 c: d40 g60
3 cdg: k100
3 d: -26 g74
3 e: -87 i13
3 f: -84 i6 j10
3 g: k100
4 a: b52 c48
4 abc: d100
4 abd: h100
4 abh: -31 l69
4 acd: h100
4 acf: -95 j5
4 ach: -28 l72
4 b: c64 d36
4 bcd: h100
4 bce: -93 h5 i2
4 bch: -43 l57
4 bde: -98 h2
4 bdh: -95 l5
4 c: d100
4 cdh: -89 l11
4 d: h100
4 e: -87 i13
4 f: -84 i6 j10
4 g: -92 i5 j3
4 h: l100
""",
    (1, 3): """
1 : d100
1 de: i100
1 di: -27 m73
2 : d100
2 df: j100
2 dj: -19 n81
2 dn: -99 o1
3 : d100
3 dg: k100
3 dk: -10 o90
4 : d100
4 de: h100
4 df: h100
4 dg: h100
4 dh: l100
4 dl: -64 p36
111 a: e100
111 aei: m100
111 b: e100
111 bei: m100
111 c: e100
111 cei: m100
111 d: e100
111 dei: m100
111 e: i84 m16
111 eim: n100
111 i: m100
112 a: b16 c27 d38 e18 f1
112 abc: -42 d11 e32 f14 g1
112 abcde: f3 i97
112 abcdefi: -28 j3 k28 l24 m17
112 abcdf: -93 h7
112 abcdfhi: -89 j4 k3 l3 m1
112 abcdi: -89 j1 l10
112 abcef: -64 g7 i29
112 abcefgi: -72 j13 k8 l5 m2
112 abcfi: -92 j1 k3 l2 m2
112 abd: -38 e46 f13 g3
112 abdef: -63 g1 i36
112 abdefgi: -68 j15 k10 l5 m2
112 abdfi: -95 j5
112 abdgi: -99 k1
112 abe: i100
112 abf: -73 i4 j23
112 abi: -93 j4 k2 l1
112 acd: -25 e63 f9 g2 i1
112 acdef: -65 g3 h19 i11 j2
112 acdefgi: -71 j13 k9 l5 m2
112 acdefhi: -79 j9 k6 l4 m2
112 acdfi: -82 j18
112 acdgi: -97 k3
112 ace: i100
112 acf: -56 h1 i38 j5
112 aci: -85 j1 k14
112 ade: f2 i98
112 adefi: -51 k20 l17 m12
112 adf: -53 g9 h5 i24 j4 k2 l3
112 aef: -61 i39
112 afi: -73 k11 l9 m7
112 b: c26 d42 e30 i2
112 bcd: -38 e43 f10 g9
112 bcdef: -61 g10 h7 i22
112 bcdefgi: -77 j10 k7 l4 m2
112 bcdefhi: -55 j12 k16 l1 m16
112 bcdfi: -97 j3
112 bcdgi: -62 j2 k35 l1
112 bce: i100
112 bcf: -77 h3 i20
112 bde: g11 h3 i86
112 bdegi: -63 j15 l13 m9
112 bdehi: -90 j2 k2 l5 m1
112 bdf: -87 i13
112 bef: -74 h1 i25
112 befhi: -99 j1
112 c: -39 d30 e18 f13
112 cde: i100
112 cdf: -54 g10 h5 i30 j1
112 cdfgi: -94 j3 l2 m1
112 cef: -70 i30
112 d: -43 e57
112 def: -51 g3 h10 i36
112 defgi: -97 j2 k1
112 e: i100
112 f: -62 g18 h8 i2 j10
113 a: b14 c32 d32 e22
113 abc: d31 e45 f2 g22
113 abcde: f3 i97
113 abcdefg: -67 h6 i25 j2
113 abcdefghi: -7 j73 k20
113 abcdefi: -28 j3 k28 l24 m17
113 abcdg: -62 h2 i19 k17
113 abcdghi: -89 j4 k3 l3 m1
113 abcdi: -89 j1 l10
113 abceg: -44 h12 i20 k24
113 abceghi: -78 j10 k6 l4 m2
113 abcfg: -78 i22
113 abcfi: -92 j1 k3 l2 m2
113 abd: -22 e74 f2 g2
113 abdeg: -54 h32 i8 k6
113 abdeghi: -82 j8 k5 l3 m2
113 abdfg: -80 i16 k4
113 abdfi: -95 j5
113 abdgi: -99 k1
113 abe: i100
113 abg: -79 h10 i3 j2 k6
113 abi: -93 j4 k2 l1
113 acd: -35 e58 g7
113 acdeg: -76 h13 k11
113 acdeghi: -82 j8 k5 l3 m2
113 acdgi: -97 k3
113 ace: i100
113 aci: -85 j1 k14
113 ade: f2 i98
113 adefg: -23 h35 i7 k30 l3 m2
113 adefghi: -76 j11 k7 l4 m2
113 adefi: -51 k20 l17 m12
113 adg: -86 h12 k2
113 aeg: -59 h4 i37
113 aeghi: -98 j1 k1
113 b: -18 c32 d29 e21
113 bcd: -41 e46 g13
113 bcdeg: -75 i17 k8
113 bcdgi: -62 j2 k35 l1
113 bce: i100
113 bcg: -90 i4 k6
113 bde: g40 i60
113 bdegi: -63 j15 l13 m9
113 bdg: -52 h16 i22 j3 k5 l2
113 beg: -68 h3 i28 k1
113 beghi: -99 j1
113 c: d35 e49 f4 g9 i3
113 cde: i100
113 ceg: -69 h1 i30
113 cfg: -83 i17
113 d: -70 e30
113 deg: -60 h2 i38
113 e: i100
113 g: -77 h5 i4 j4 k10
114 a: b4 c11 d84 e1
114 abc: d77 e23
114 abcde: f3 i97
114 abcdefh: -92 i3 j2 k2 l1
114 abcdefi: -28 j3 k28 l24 m17
114 abcdi: -89 j1 l10
114 abceh: -53 i26 j5 l16
114 abd: e96 f1 h2 i1
114 abdeh: -71 i29
114 abdfh: -82 i18
114 abdfi: -95 j5
114 abe: i100
114 abh: -76 i10 j5 l9
114 abi: -93 j4 k2 l1
114 acd: e96 f2 i2
114 acdeh: -91 i9
114 acdfh: -88 i12
114 acdfi: -82 j18
114 ace: i100
114 ach: -62 i17 l21
114 aci: -85 j1 k14
114 ade: f2 i98
114 adefh: -70 l30
114 adefi: -51 k20 l17 m12
114 aeh: -60 i40
114 b: c2 d98
114 bcd: e94 f1 h2 i3
114 bcdeh: -35 i40 l25
114 bcdfh: -72 i28
114 bcdfi: -97 j3
114 bce: i100
114 bch: -72 i8 l20
114 bde: g18 h5 i77
114 bdegi: -63 j15 l13 m9
114 bdehi: -90 j2 k2 l5 m1
114 c: d100
114 cde: i100
114 d: e100
114 deh: -78 i22
114 e: i100
114 h: -78 i1 j6 k6 l9
122 a: b5 c8 d37 f50
122 abc: -5 d9 e6 f76 j4
122 abcde: -6 f88 j6
122 abcdf: j100
122 abcdj: -96 l4
122 abcef: j100
122 abcfj: -99 k1
122 abd: -7 e5 f87 j1
122 abdef: j100
122 abdfj: -99 k1
122 abe: f100
122 abefj: -99 k1
122 abf: j100
122 acd: -5 e16 f79
122 acdef: j100
122 ace: f100
122 acefj: -99 k1
122 acf: j100
122 ade: f100
122 adefj: -99 k1
122 adf: j100
122 b: c41 d58 e1
122 bcd: -2 e1 f97
122 bcdef: j100
122 bce: f100
122 bcf: j100
122 bcj: -98 k2
122 bde: f100
122 bdf: j100
122 bef: j100
122 c: -7 d23 e9 f61
122 cde: f100
122 cdf: j100
122 cef: j100
122 d: f100
122 e: f100
122 efj: -37 k24 l21 m8 n10
122 f: j100
123 a: b11 c25 d7 e40 f5 g12
123 abc: d2 e32 f4 g58 h2 j2
123 abcde: -76 f2 g22
123 abcdefg: -83 h6 i5 j3 k2 l1
123 abcdf: -89 g4 h7
123 abcdg: -74 h5 k21
123 abcef: -94 g6
123 abceg: -55 h16 k29
123 abd: -74 e1 f11 g10 h4
123 abdef: -96 g2 h1 j1
123 abdeg: -61 h34 k5
123 abdfg: -95 k5
123 abe: -58 f25 g11 h4 i2
123 abefg: -24 h12 j40 k21 l2 m1
123 abf: -74 j26
123 abg: -84 h9 j2 k5
123 acd: -88 g12
123 ace: -82 f17 h1
123 acf: -91 h2 j7
123 ade: -95 f5
123 adefg: -25 h38 k32 l3 m2
123 adf: -67 g16 h6 j5 k2 l4
123 adg: -87 h11 k2
123 aeg: -83 h7 i10
123 b: c40 d6 e13 f31 g9 k1
123 bcd: -80 f4 g15 h1
123 bcdfg: -77 j13 k10
123 bce: -44 f35 g16 h5
123 bcefg: -53 h26 k21
123 bcf: -97 h3
123 bcg: -93 k7
123 bde: -56 f17 g27
123 bdefg: -24 h38 k33 l3 m2
123 bdg: -65 h22 j4 k6 l3
123 bef: -90 g1 i7 j2
123 beg: -85 h5 i7 k3
123 c: d1 e6 f12 g73 h2 i2 j4
123 cde: -44 f36 g20
123 cdefg: -35 h25 j15 k22 l2 m1
123 cdf: -69 g23 h6 j2
123 cef: -76 i24
123 ceg: -87 i13
123 e: -60 f14 g15 i11
123 efg: -30 h23 j24 k20 l2 m1
123 f: -60 g18 h11 j11
123 g: -79 h6 j4 k11
124 a: b5 c2 d47 e40 f6
124 abc: -41 d34 e12 f13
124 abcdf: -93 h7
124 abcef: -94 g6
124 abcefgh: -85 i6 j4 k3 l2
124 abceh: -72 j7 l21
124 abcfh: -94 j2 l4
124 abd: e18 f21 g2 h56 j1 k2
124 abdef: -96 g2 h1 j1
124 abdefgh: -85 i6 j4 k3 l2
124 abdeh: -95 l5
124 abe: -61 f32 h4 i2 l1
124 abefh: -44 j48 k3 l5
124 abf: -74 j26
124 abh: -86 j6 l8
124 acd: e31 f18 g3 h46 k2
124 acdef: -48 h52
124 ace: -70 f28 h2
124 acefh: -75 j17 l8
124 acf: -91 h2 j7
124 ach: -75 l25
124 adf: -76 g6 h7 j5 k2 l4
124 aeh: -96 i4
124 afh: -88 j12
124 b: c2 d54 e15 f28 g1
124 bcd: e46 f5 g2 h46 k1
124 bcdef: -63 g10 h27
124 bcdefgh: -88 i5 j3 k2 l2
124 bcdeh: -49 i4 j5 k5 l37
124 bce: -45 f36 g8 h11
124 bcefh: -54 k11 l35
124 bcf: -97 h3
124 bch: -79 l21
124 bde: -81 f19
124 bdefh: -33 k16 l51
124 bef: -83 h10 i6 j1
124 beh: -51 i24 l25
124 bfh: -98 l2
124 c: -46 d52 f2
124 cde: -44 f37 g19
124 cdf: -73 g19 h6 j2
124 cfh: -66 j30 l4
124 d: e42 f45 g6 h7
124 def: -60 g6 h16 i16 j2
124 defgh: -52 i7 j7 k12 l22
124 deh: -80 i20
124 dfh: -79 j21
124 e: -61 f18 g7 h2 i12
124 efh: -57 j22 k5 l16
124 egh: -68 j8 l24
124 f: -62 g13 h12 i2 j11
124 fgh: -74 i6 l20
124 h: -80 j6 k6 l8
133 a: c32 d27 f3 g38
133 acd: -10 e13 f7 g69 k1
133 acdeg: k100
133 acdfg: k100
133 ace: g100
133 acg: i2 j4 k94
133 acgjk: -97 l2 m1
133 ade: g100
133 adg: k100
133 afg: k100
133 b: -3 c41 d14 e2 g40
133 bcd: -9 e7 f6 g77 k1
133 bcdeg: k100
133 bcdfg: k100
133 bce: g100
133 bcg: k100
133 bde: -8 g84 k8
133 bdg: k100
133 beg: k100
133 c: d71 e12 f1 g16
133 cde: g100
133 cdg: k100
133 ceg: k100
133 cfg: k100
133 d: g100
133 e: g100
133 g: k100
134 a: b3 c4 d41 e46 g2 h2 k2
134 abc: d65 e14 g21
134 abcde: -79 g21
134 abcdegh: -94 i3 j2 k1
134 abcdg: -74 h5 k21
134 abceg: -53 h19 k28
134 abceh: -72 j7 l21
134 abd: e55 f1 g1 h42 k1
134 abdeg: -43 h57
134 abdeh: -95 l5
134 abdfg: -96 k4
134 abe: -66 f21 g5 h4 i3 l1
134 abefg: -24 h12 j40 k21 l2 m1
134 abefh: -44 j48 k3 l5
134 abg: -84 h9 j2 k5
134 abh: -86 j6 l8
134 acd: e24 f2 g6 h61 j1 k6
134 acdeg: -55 h36 k9
134 acdfg: -85 k15
134 ace: -87 f11 h2
134 acefh: -75 j17 l8
134 ach: -75 l25
134 adg: -87 h11 k2
134 aeg: -83 h7 i10
134 aeh: -96 i4
134 b: -75 c1 d21 e3
134 bcd: e45 g5 h46 k4
134 bcdeg: -91 k9
134 bcdeh: -49 i4 j5 k5 l37
134 bce: -45 f34 g9 h12
134 bcefg: -53 h26 k21
134 bcefh: -54 k11 l35
134 bcg: -93 k7
134 bch: -79 l21
134 bde: -84 g16
134 bdg: -65 h22 j4 k6 l3
134 beg: -80 h12 i6 k2
134 beh: -51 i24 l25
134 c: d100
134 cde: -53 f16 g27 h4
134 cdefg: -35 h25 j15 k22 l2 m1
134 d: e44 g6 h50
134 deg: -68 h8 i21 k3
134 deh: -80 i20
134 e: -64 f12 g8 h4 i12
134 efg: -30 h23 j24 k20 l2 m1
134 efh: -57 j22 k5 l16
134 egh: -68 j8 l24
134 g: -79 h6 j4 k11
134 h: -80 j6 k6 l8
144 a: b4 c4 d60 h32
144 abc: -2 d73 e5 f5 h15
144 abcde: h100
144 abcdehl: -98 m2
144 abcdh: k60 l34 m3 n3
144 abcdhkl: -97 m3
144 abceh: l100
144 abcfh: l100
144 abd: e13 f14 g8 h63 l2
144 abdeh: l100
144 abdfh: l100
144 abdgh: l100
144 abe: h100
144 abh: l100
144 acd: e21 f6 g7 h66
144 acdeh: l100
144 acdfh: l100
144 acdgh: l100
144 ace: h100
144 ach: l100
144 ade: h100
144 adh: j3 k9 l88
144 b: c3 d67 e2 h28
144 bcd: e37 f6 g8 h49
144 bcdeh: l100
144 bcdfh: l100
144 bcdgh: l100
144 bce: h100
144 bch: l100
144 bde: h100
144 bdh: i13 j3 k22 l62
144 beh: l100
144 c: d80 h20
144 cde: h100
144 cdh: l100
144 d: h100
144 e: h100
144 h: l100
222 a: b13 c8 f79
222 abc: f100
222 abcfj: n100
222 abd: f100
222 abdfj: n100
222 abf: j49 n51
222 abj: n100
222 acd: -2 f82 j16
222 acdfj: n100
222 acf: j88 n12
222 acj: n100
222 afj: n100
222 b: c2 f98
222 bcd: f78 j22
222 bcdfj: n100
222 bcf: j100
222 bcj: n100
222 bfj: n100
222 c: f100
222 cfj: n100
222 d: f100
222 dfj: n100
222 f: j85 n15
222 j: n100
223 a: -5 b14 c26 d21 f33 g1
223 abc: d13 e3 f58 g19 h3 j3 k1
223 abcdf: j100
223 abcdg: -66 h2 j15 k17
223 abcdghj: -93 k3 l3 m1
223 abcdj: -96 l4
223 abcef: j100
223 abceg: -47 h12 j17 k24
223 abceghj: -90 k5 l3 m2
223 abcfj: -99 k1
223 abd: -11 e5 f72 g6 j3 k3
223 abdef: j100
223 abdeg: -61 h34 k5
223 abdeghj: -91 k4 l3 m2
223 abdfg: -95 k5
223 abdfj: -99 k1
223 abf: j100
223 abg: -83 h10 j2 k5
223 acd: -23 e8 f58 g8 k3
223 acdef: j100
223 acdeg: -79 h9 k12
223 acdeghj: -91 k4 l3 m2
223 acdfg: -87 k13
223 acdgj: -99 k1
223 acf: j100
223 adf: j100
223 adg: -87 h11 k2
223 b: c43 d32 e1 f24
223 bcd: -20 f77 g3
223 bcdfg: -84 j9 k7
223 bcdgj: -71 k29
223 bcf: j100
223 bcg: -94 k6
223 bcj: -98 k2
223 bdf: j100
223 bdg: -64 h23 j4 k6 l3
223 bef: j100
223 beg: -81 h5 i6 j5 k3
223 begij: -97 k2 l1
223 bfg: -63 j37
223 c: d18 e10 f72
223 cdf: j100
223 cef: j100
223 ceg: -89 i11
223 cegij: -99 k1
223 d: -68 f32
223 dfg: -58 h11 j31
223 f: j100
223 g: -79 h6 j4 k11
224 a: -2 b8 c10 d56 f24
224 abc: -3 d52 e2 f42 j1
224 abcdf: j100
224 abcdj: -96 l4
224 abcef: j100
224 abceh: -72 j7 l21
224 abcfj: -99 k1
224 abd: e6 f80 h13 j1
224 abdef: j100
224 abdeh: -89 j7 l4
224 abdfj: -99 k1
224 abf: j100
224 abh: -85 j6 l9
224 acd: e17 f83
224 acdef: j100
224 acdeh: -92 j8
224 acf: j100
224 ach: -70 j6 l24
224 adf: j100
224 afh: -89 j11
224 b: d100
224 bdf: j100
224 c: d100
224 cdf: j100
224 d: f100
224 dfh: -76 j24
224 f: j100
224 h: -79 j6 k6 l9
233 a: -2 b11 c31 d24 f2 g30
233 abc: d24 e19 f13 g44
233 abcdf: g100
233 abcdg: k100
233 abcdk: -73 l23 m2 n2
233 abcef: g100
233 abcefgk: -77 l12 m7 n4
233 abceg: k100
233 abcfg: k100
233 abcfk: -75 l16 m9
233 abcgk: -91 l9
233 abd: -7 e5 f5 g83
233 abdef: g100
233 abdefgk: -91 l6 m3
233 abdeg: k100
233 abdfg: k100
233 abf: g100
233 abg: k100
233 acd: -11 e13 f7 g68 k1
233 acdef: g100
233 acdefgk: -92 l5 m3
233 acdeg: k100
233 acdfg: k100
233 acf: g100
233 acg: i2 j4 k94
233 acgjk: -97 l2 m1
233 adf: g100
233 adfgk: -44 l27 m16 n13
233 adg: k100
233 afg: k100
233 b: c39 d11 e2 g48
233 bcd: -8 e7 f6 g78 k1
233 bcdef: g100
233 bcdefgk: -93 l4 m3
233 bcdeg: k100
233 bcdfg: k100
233 bcf: g100
233 bcg: k100
233 bdf: g100
233 bdg: k100
233 bef: g100
233 beg: k100
233 c: d71 e12 f1 g16
233 cdf: g100
233 cdfgk: -55 l22 m13 n10
233 cdg: k100
233 cef: g100
233 ceg: k100
233 cfg: k100
233 d: g100
233 f: g100
233 g: k100
234 a: -80 d20
234 adf: -73 g9 h7 j5 k2 l4
234 adg: -87 h11 k2
234 b: c9 d48 e1 f36 g4 k2
234 bcd: e16 f1 g6 h72 k5
234 bcdef: -63 g10 h27
234 bcdefgh: -88 i5 j3 k2 l2
234 bcdeg: -91 k9
234 bcdeh: -49 i4 j5 k5 l37
234 bcdfg: -75 j14 k11
234 bcf: -97 h3
234 bcg: -93 k7
234 bch: -79 l21
234 bdg: -65 h22 j4 k6 l3
234 bef: -83 h10 i6 j1
234 beg: -80 h12 i6 k2
234 beh: -51 i24 l25
234 bfh: -98 l2
234 c: d96 g4
234 cdf: -69 g23 h6 j2
234 cgh: -96 k4
234 d: g17 h83
234 f: -62 g13 h12 i2 j11
234 fgh: -74 i6 l20
234 g: -79 h6 j4 k11
234 h: -80 j6 k6 l8
244 a: b5 c3 d60 h32
244 abc: -2 d68 e4 f5 h21
244 abcdf: h100
244 abcdfhl: -98 m2
244 abcdh: k60 l34 m3 n3
244 abcdhkl: -97 m3
244 abcef: h100
244 abcefhl: -97 m3
244 abceh: l100
244 abcfh: l100
244 abd: e9 f14 g8 h66 l3
244 abdef: h100
244 abdefhl: -97 m3
244 abdeh: l100
244 abdfh: l100
244 abdgh: l100
244 abf: h100
244 abh: l100
244 acd: e20 f6 g7 h67
244 acdef: h100
244 acdefhl: -97 m3
244 acdeh: l100
244 acdfh: l100
244 acdgh: l100
244 acf: h100
244 ach: l100
244 adf: h100
244 adh: j3 k9 l88
244 b: c4 d68 e2 h26
244 bcd: e37 f6 g8 h49
244 bcdef: h100
244 bcdefhl: -98 m2
244 bcdeh: l100
244 bcdfh: l100
244 bcdgh: l100
244 bcf: h100
244 bch: l100
244 bdf: h100
244 bdh: i13 j3 k22 l62
244 bef: h100
244 beh: l100
244 c: d81 h19
244 cdf: h100
244 cdh: l100
244 d: h100
244 f: h100
244 h: l100
333 a: b18 c15 d6 g58 k3
333 abc: g100
333 abcgk: o100
333 abd: -4 e2 g53 k41
333 abdeg: k100
333 abdek: o100
333 abdgk: o100
333 abg: k95 o5
333 abk: o100
333 acd: -7 e5 g54 k34
333 acdeg: k87 o13
333 acdek: o100
333 acdgk: o100
333 acg: k100
333 ack: o100
333 adg: k97 o3
333 adk: o100
333 agk: o100
333 b: c32 d2 g63 k3
333 bcd: -3 g84 k13
333 bcdgk: o100
333 bcg: k87 o13
333 bck: o100
333 bdg: k91 o9
333 bdk: o100
333 bgk: o100
333 c: g100
333 cgk: o100
333 d: g100
333 dgk: o100
333 g: k89 o11
333 k: o100
334 a: -3 b4 c16 d48 g29
334 abc: d71 e11 f3 g15
334 abcdg: k100
334 abcdk: -73 l23 m2 n2
334 abceg: k100
334 abceh: -70 j7 k3 l20
334 abcehjk: -77 l14 m8 n1
334 abcfg: k100
334 abcfh: -92 j3 l5
334 abcfhjk: -88 l7 m4 n1
334 abcfk: -75 l16 m9
334 abcgh: -60 k40
334 abcgk: -91 l9
334 abd: e7 f6 g71 h16
334 abdeg: k100
334 abdeh: -96 l4
334 abdfg: k100
334 abg: k100
334 abh: -81 j6 k5 l8
334 abhjk: -99 l1
334 acd: e21 f8 g60 h9 k2
334 acdeg: k100
334 acdeh: -96 k4
334 acdfg: k100
334 acg: i2 j4 k94
334 acgjk: -97 l2 m1
334 ach: -70 k6 l24
334 adg: k100
334 b: c7 d60 g33
334 bcd: e22 f5 g65 h8
334 bcdeg: k100
334 bcdeh: -49 i4 j5 k5 l37
334 bcdehik: -88 l7 m4 n1
334 bcdehjk: -85 l9 m5 n1
334 bcdfg: k100
334 bcdfh: -97 k3
334 bcg: k100
334 bch: -73 k7 l20
334 bdg: k100
334 c: d100
334 cdg: k100
334 d: g100
334 g: k100
334 h: -79 j6 k6 l9
344 a: b3 c6 d58 h33
344 abc: d63 e10 f12 h15
344 abcdg: h100
344 abcdghl: -98 m2
344 abcdh: k60 l34 m3 n3
344 abcdhkl: -97 m3
344 abceg: h100
344 abceghl: -98 m2
344 abceh: l100
344 abcfg: h100
344 abcfghl: -97 m3
344 abcfh: l100
344 abd: e9 f14 g8 h66 l3
344 abdeg: h100
344 abdeghl: -97 m3
344 abdeh: l100
344 abdfg: h100
344 abdfghl: -97 m3
344 abdfh: l100
344 abdgh: l100
344 abg: h100
344 abh: l100
344 acd: e20 f6 g7 h67
344 acdeg: h100
344 acdeghl: -98 m2
344 acdeh: l100
344 acdfg: h100
344 acdfghl: -97 m3
344 acdfh: l100
344 acdgh: l100
344 acg: h100
344 ach: l100
344 adg: h100
344 adh: j3 k9 l88
344 b: c13 d60 e1 h26
344 bcd: e37 f6 g8 h49
344 bcdeg: h100
344 bcdeghl: -97 m3
344 bcdeh: l100
344 bcdfg: h100
344 bcdfghl: -98 m2
344 bcdfh: l100
344 bcdgh: l100
344 bcg: h100
344 bch: l100
344 bdg: h100
344 bdh: i13 j3 k22 l62
344 beg: h100
344 beh: l100
344 c: d79 e1 h20
344 cdg: h100
344 cdh: l100
344 ceg: h100
344 ceh: l100
344 d: h100
344 g: h100
344 h: l100
444 a: b16 c18 d28 h36 l2
444 abc: d51 h13 l36
444 abcdh: l100
444 abcdl: p100
444 abchl: m3 n3 p94
444 abd: h100
444 abdhl: p100
444 abh: l87 p13
444 abl: p100
444 acd: h100
444 acdhl: p100
444 ach: l76 p24
444 acl: p100
444 adh: l100
444 adl: p100
444 ahl: p100
444 b: c15 d36 e1 h46 l2
444 bcd: h100
444 bcdhl: p100
444 bch: l77 p23
444 bcl: p100
444 bdh: l100
444 bdl: p100
444 beh: l100
444 bel: p100
444 bhl: m1 p99
444 c: d96 l4
444 cdh: l100
444 cdl: p100
444 d: h100
444 dhl: p100
444 h: l93 p7
444 l: p100
""",
    (2, 2): """
11 : a4 b7 c13 e76
11 ab: c34 e39 f27
11 abcd: e100
11 abcdei: -92 m8
11 abce: m100
11 abch: -88 l12
11 abchlm: -94 n3 o3
11 abci: -59 m41
11 abcm: -94 n3 o3
11 abeh: -74 i26
11 abei: -66 m34
11 abem: -98 n1 o1
11 abfm: -94 n3 o3
11 ac: e100
11 aceh: -97 i2 l1
11 acei: -71 m29
11 ad: e100
11 adeh: -96 i4
11 adei: -85 m15
11 ae: m100
11 ah: -88 i2 l10
11 ahim: -94 n3 o3
11 ahlm: -94 n3 o3
11 ai: -15 m85
11 am: -94 n3 o3
11 bc: e100
11 bceh: -98 i2
11 bcei: -58 m42
11 bd: e100
11 bdei: -84 m16
11 bdem: -94 n3 o3
11 be: m100
11 bh: -87 l13
11 bhlm: -94 n3 o3
11 bi: -38 m62
11 bm: -94 n3 o3
11 cd: e100
11 cdei: -66 m34
11 cdem: -94 n3 o3
11 ce: m100
11 ch: -91 l9
11 chlm: -94 n3 o3
11 ci: -12 m88
11 cm: -94 n3 o3
11 ei: m100
11 em: -94 n3 o3
12 : d83 e17
12 de: -13 i87
12 df: g9 h7 j84
12 di: -87 j6 k3 l1 m1 n1 o1
12 dj: -85 k4 l2 m5 n2 o2
12 ef: j100
12 ej: -90 k2 l2 m2 n2 o2
13 : a1 b1 c2 d67 e17 f12
13 ab: -40 c4 f56
13 abcd: e1 f99
13 abcdeg: -2 k98
13 abcdfg: k100
13 abce: f46 i54
13 abcefg: k100
13 abcg: k100
13 abch: -87 l13
13 abfg: k100
13 ac: f100
13 acfg: k100
13 ad: f100
13 adfg: k100
13 ae: f49 i51
13 aefg: k100
13 aefk: -92 l2 m2 n2 o2
13 ag: k100
13 ah: -90 l10
13 ak: -97 m3
13 bc: f100
13 bcfg: k100
13 bcfh: -89 l11
13 bcfi: -91 j1 k4 l1 m1 n1 o1
13 bcfijk: -92 l2 m2 n2 o2
13 bcfk: -92 l2 m2 n2 o2
13 bd: f100
13 bdfg: k100
13 bdfi: -92 j1 k3 l1 m1 n1 o1
13 bdfijk: -92 l2 m2 n2 o2
13 bdfk: -92 l2 m2 n2 o2
13 be: f44 i56
13 befg: k100
13 bg: k100
13 bh: -87 l13
13 bk: -89 l2 m5 n2 o2
13 cd: f100
13 cdfg: k100
13 ce: f42 i58
13 cefg: k100
13 cefh: -99 k1
13 cg: -72 k28
13 ch: -91 l9
13 ck: -93 m7
13 de: -13 i87
13 dg: k100
13 di: -87 j4 k5 l1 m1 n1 o1
13 dijk: -92 l2 m2 n2 o2
13 dk: -88 l2 m6 n2 o2
13 eg: k100
13 ek: -92 l2 m2 n2 o2
13 fg: k100
13 fi: -90 j1 k5 l1 m1 n1 o1
13 fijk: -92 l2 m2 n2 o2
13 fk: -92 l2 m2 n2 o2
14 : d100
14 de: -14 i86
14 dh: -22 l78
14 di: -87 j4 k2 l4 m1 n1 o1
14 dijl: -91 m3 n3 o3
14 dikl: -91 m3 n3 o3
14 dl: -84 m12 n4
22 : a3 b2 c4 d67 f24
22 ab: c4 f96
22 abcd: f100
22 abcdfj: -49 n51
22 abce: -53 f47
22 abcefj: -81 n19
22 abcf: n100
22 abch: -88 l12
22 abchln: -96 o4
22 abcj: n100
22 abcn: -96 o4
22 abfh: -93 j7
22 abfj: -33 n67
22 abfn: -96 o4
22 ac: f100
22 acfh: -95 j5
22 acfj: -41 n59
22 ad: f100
22 adfj: -76 n24
22 adfn: -96 o4
22 ae: -51 f49
22 aefj: -90 n10
22 af: n100
22 ah: -91 l9
22 ahln: -96 o4
22 aj: n100
22 an: -96 o4
22 bc: f100
22 bcfh: -93 l7
22 bcfj: -46 n54
22 bcfn: -96 o4
22 bd: f100
22 bdfh: -88 j12
22 bdfj: -85 n15
22 be: -56 f44
22 befj: -78 n22
22 bf: n100
22 bh: -84 j4 l12
22 bhln: -96 o4
22 bj: n100
22 bn: -96 o4
22 cd: f100
22 cdfh: -96 j4
22 cdfj: -44 n56
22 cdfn: -96 o4
22 ce: -58 f42
22 cefh: -99 k1
22 cefhkn: -96 o4
22 cefj: -78 n22
22 cefn: -98 o2
22 cf: n100
22 ch: -91 l9
22 chln: -96 o4
22 cj: n100
22 cn: -96 o4
22 de: f100
22 df: g10 h29 n61
22 dfgj: n100
22 dfhj: n100
22 dfhn: -96 o4
22 dj: -17 n83
22 dn: -96 o4
22 fj: -31 n69
22 fn: -96 o4
23 : a2 b4 c7 d66 e21
23 ab: c34 e39 f27
23 abcd: e100
23 abcdef: j100
23 abcdeg: k100
23 abcf: j100
23 abcg: k100
23 abch: -87 l13
23 abcj: -95 k3 m2
23 abef: j100
23 abeg: k100
23 abej: -91 k4 l2 m1 n1 o1
23 abek: -92 l2 m2 n2 o2
23 abfg: k100
23 ac: e100
23 acef: j100
23 aceg: k100
23 aceh: -98 l2
23 acej: -89 k4 l2 m2 n2 o1
23 acek: -92 l2 m2 n2 o2
23 ad: e100
23 adef: j100
23 adeg: k100
23 adej: -89 k4 l2 m2 n2 o1
23 adek: -92 l2 m2 n2 o2
23 af: j100
23 ag: k100
23 ah: -90 l10
23 aj: -99 k1
23 ak: -97 m3
23 bc: e100
23 bcef: j100
23 bceg: k100
23 bcek: -92 l2 m2 n2 o2
23 bd: e100
23 bdef: j100
23 bdeg: k100
23 bdek: -92 l2 m2 n2 o2
23 bf: j100
23 bg: k100
23 bh: -87 l13
23 bj: -95 k3 m2
23 bk: -89 l2 m5 n2 o2
23 cd: e100
23 cdef: j100
23 cdeg: k100
23 cdej: -89 k4 l2 m2 n2 o1
23 cf: j100
23 cg: -72 k28
23 ch: -91 l9
23 cj: -89 k3 l1 m5 n1 o1
23 ck: -93 m7
23 df: g12 h6 j82
23 dg: k100
23 dj: -86 k6 l1 m5 n1 o1
23 dk: -88 l2 m6 n2 o2
23 ef: j100
23 eg: k100
23 ej: -88 k4 l2 m2 n2 o2
23 ek: -92 l2 m2 n2 o2
24 : d100
24 df: g9 h9 j82
24 dfgh: -54 j26 k13 l7
24 dfghjl: -92 m3 n3 o2
24 dfghkl: -91 m3 n3 o3
24 dh: -22 l78
24 dj: -86 k3 l4 m5 n1 o1
24 djkl: -91 m3 n3 o3
24 dl: -84 m12 n4
33 : c12 d67 g21
33 cd: g100
33 ce: g100
33 cf: g100
33 cg: o100
33 ch: -90 k1 l9
33 ck: -3 o97
33 de: g100
33 df: -14 g86
33 dg: h40 o60
33 dghk: o100
33 dk: -9 o91
34 : d100
34 dg: k100
34 dh: -22 l78
34 dk: -87 l4 m5 n2 o2
34 dl: -84 m12 n4
44 : d100
44 de: h100
44 df: -9 h91
44 dg: -1 h98 l1
44 dghl: -84 p16
44 dh: l100
44 dl: -1 p99
11 a: b2 e98
11 abc: -1 e98 g1
11 abceg: -98 k2
11 abcei: -26 m74
11 abcgi: -88 m12
11 abd: e100
11 abdeh: -95 i5
11 abdei: m100
11 abe: f2 g44 m54
11 abefg: -97 k3
11 abefi: m100
11 abegh: -84 i16
11 abeghim: -99 n1
11 abegi: m100
11 abg: -99 k1
11 abh: -97 l3
11 abi: m100
11 aeh: -96 m4
11 aei: m100
11 b: -12 c19 d19 e48 f2
11 bcd: e100
11 bcdef: -98 i2
11 bcdeg: -87 i12 k1
11 bcdegim: -99 n1
11 bcdeh: -93 i3 l4
11 bcdei: -21 m79
11 bce: f2 g7 m91
11 bcefi: -3 m97
11 bcegi: -28 k20 m52
11 bch: -96 l4
11 bci: -60 m40
11 bde: g2 m98
11 bdegi: m100
11 bdf: -99 g1
11 bdh: -99 l1
11 bdi: -42 m58
11 beh: -95 l5
11 bei: -21 m79
11 bfh: -98 j2
11 bfi: -85 m15
11 c: -2 d15 e83
11 cde: g4 m96
11 cdegi: m100
11 cdi: -58 m42
11 ceh: -83 i11 l6
11 cei: m100
11 d: e100
11 def: -99 j1
11 deg: -99 i1
11 dei: m100
11 e: f24 g12 m64
11 efg: -95 m5
11 efh: -83 i17
11 efi: m100
11 egh: -94 i6
11 egi: -2 m98
11 h: -96 l4
11 i: -43 m57
12 a: b14 c11 d48 e19 f2 g6
12 abc: -34 d28 e1 f1 g36
12 abcde: g3 i97
12 abcdegh: -93 i4 j2 k1
12 abcdeghij: -4 k95 l1
12 abcdegi: -97 j2 k1
12 abcdegj: -96 k2 l2
12 abcdf: g3 j97
12 abcdfgh: -92 i4 j2 k2
12 abcdfghij: -1 k99
12 abcdfgi: -90 j5 k3 l2
12 abcdg: -99 k1
12 abcef: -2 g2 j96
12 abcefgh: -94 i3 j3
12 abcefghij: -1 k99
12 abcefgi: -94 j5 k1
12 abceg: -98 k2
12 abcfg: -99 k1
12 abcfh: -73 l27
12 abd: -62 e11 f4 g15 h8
12 abdef: -77 j23
12 abdgh: -97 l3
12 abe: -2 f2 g19 i77
12 abefg: -97 k3
12 abefi: -52 k11 l10 m27
12 abf: -2 g12 j86
12 abg: -98 k2
12 abh: -96 l4
12 abi: -94 k1 m5
12 abj: -95 m2 n3
12 acd: -75 e5 f7 g13
12 acdef: -27 j73
12 acdfh: -97 l3
12 acdgh: -98 l2
12 ace: -3 f4 g10 i83
12 acefg: -95 k5
12 acf: -1 g12 j87
12 acfgi: -94 j2 l1 m3
12 acfgj: -97 k3
12 ach: -95 l5
12 aci: -96 m4
12 ade: -1 f3 g3 i93
12 adefg: -99 k1
12 adf: -1 g3 j96
12 adh: -97 l3
12 adi: -97 m3
12 adj: -99 n1
12 aef: -4 g2 j94
12 aefgj: -62 k1 l12 m10 n15
12 afi: -95 k1 l1 m3
12 agi: -99 m1
12 b: c15 d50 e5 f28 g2
12 bcd: -69 e21 f2 g6 h2
12 bcdef: -19 j81
12 bcdeg: -98 k2
12 bcdeh: -95 l5
12 bcdfg: -87 h5 i1 k7
12 bcdfghi: -90 j5 k3 l2
12 bcdfghj: -96 k2 l2
12 bcdfgij: -83 k10 l5 m2
12 bcdfi: -96 k1 m3
12 bcdgh: -98 l2
12 bcdgj: -98 m2
12 bce: -2 f2 g7 i89
12 bcegi: -96 k4
12 bcegj: -92 l3 m2 n3
12 bcf: g14 j86
12 bcg: -99 k1
12 bch: -96 l4
12 bcj: -94 l1 m2 n3
12 bde: g3 i97
12 bdf: g1 j99
12 bdh: -98 l2
12 bdj: -96 m2 n2
12 bef: -3 g3 j94
12 befgi: -77 j7 l3 m13
12 beh: -95 l5
12 bej: -99 n1
12 bfh: -98 j2
12 c: -21 d58 e5 f2 g14
12 cde: g5 i95
12 cdf: -1 g1 j98
12 cef: -1 g1 j98
12 cefgj: -78 l7 m6 n9
12 ceh: -90 j1 k1 l8
12 cfh: -97 l3
12 d: -79 e3 f2 h16
12 def: j100
12 e: f3 g10 i87
12 efg: -97 i3
12 efgij: -95 k3 l2
12 efi: -99 m1
12 egi: -91 j2 l1 m6
12 f: g6 j94
12 fgj: -85 l5 m4 n6
12 h: -95 l5
12 i: -98 m2
13 a: b12 c11 d46 e15 f14 g2
13 abc: d38 f33 g29
13 abcde: g3 i97
13 abcdegh: -93 i4 j2 k1
13 abcdeghik: -57 l31 m12
13 abcdeghjk: -46 l41 m13
13 abcdegi: -97 j2 k1
13 abcdegijk: -41 l46 m13
13 abcdg: k100
13 abcfg: k100
13 abcfh: -73 l27
13 abd: -53 e10 f19 g12 h6
13 abdeg: -83 k17
13 abdek: -96 m2 n2
13 abdfg: -12 k88
13 abdgh: -97 l3
13 abe: -1 f21 g15 i63
13 abefg: k100
13 abefi: -52 k11 l10 m27
13 abg: k100
13 abh: -96 l4
13 abi: -94 k1 m5
13 acd: -82 e2 f12 g4
13 acdeg: -35 i7 k58
13 acdegik: -94 l4 m2
13 acdfg: k100
13 acdfh: -97 l3
13 acdgh: -98 l2
13 ace: -3 f9 g7 i81
13 acefg: -3 i3 k94
13 acefgik: -89 l7 m4
13 acg: -12 k88
13 ach: -95 l5
13 aci: -96 m4
13 ack: -95 m3 n2
13 ade: -1 f2 g3 i94
13 adefg: -8 i8 k84
13 adefgik: -90 l7 m3
13 adg: k100
13 adh: -97 l3
13 adi: -97 m3
13 aeg: k100
13 afg: k100
13 afi: -95 k1 l1 m3
13 afk: -99 l1
13 agi: -99 m1
13 b: -13 c12 d56 e2 f15 g2
13 bcd: -87 e3 f8 g2
13 bcdeg: k100
13 bcdeh: -95 l5
13 bcdfg: -67 k33
13 bcdfi: -96 k1 m3
13 bcdfk: -97 m2 n1
13 bcdgh: -98 l2
13 bce: -2 f2 g7 i89
13 bcefg: -18 i18 k64
13 bcefgik: -95 l3 m2
13 bcegi: -96 k4
13 bcg: -11 k89
13 bch: -96 l4
13 bck: -96 m2 n2
13 bde: g3 i97
13 bdf: -99 g1
13 bdg: k100
13 bdh: -98 l2
13 beg: k100
13 beh: -95 l5
13 bfg: k100
13 bfh: -98 j2
13 c: d60 e3 f22 g15
13 cde: g6 i94
13 cdg: k100
13 cdk: -95 m3 n2
13 ceg: k100
13 ceh: -90 j1 k1 l8
13 cehjk: -88 l5 m4 n3
13 cek: -97 l1 m1 n1
13 cfg: k100
13 cfh: -97 l3
13 cfk: -98 l1 m1
13 d: -74 e5 f1 h20
13 def: -99 j1
13 deg: k100
13 dfg: k100
13 e: f16 g6 i78
13 efg: k100
13 efi: -99 m1
13 egi: -91 j2 l1 m6
13 egijk: -97 l2 m1
13 g: k100
13 h: -95 l5
13 i: -98 m2
14 a: b9 c9 d65 e13 f2 g2
14 abc: -13 d71 f1 g15
14 abcde: g3 i97
14 abcdegh: -89 i5 j3 k2 l1
14 abcdeghil: -75 m25
14 abcdeghjl: -65 m35
14 abcdeghkl: -82 m18
14 abcdegi: -98 j2
14 abcdegijl: -15 m85
14 abcdg: -99 k1
14 abcdgkl: -99 m1
14 abcdh: -53 l47
14 abcfg: -99 k1
14 abcfh: l100
14 abcgh: l100
14 abd: f2 g27 h71
14 abdfh: l100
14 abdgh: l100
14 abe: -2 f2 g19 i77
14 abefg: -97 k3
14 abefgkl: -94 m6
14 abefh: -72 i12 j11 l5
14 abefhil: -95 m5
14 abefhjl: -96 m4
14 abefi: -52 k11 l10 m27
14 abefikl: -82 m18
14 abegh: -87 i7 l6
14 abeghil: -95 m5
14 abg: -98 k2
14 abh: -7 l93
14 abi: -94 k1 m5
14 acd: e3 f10 g12 h75
14 acdeh: -6 l94
14 acdfh: l100
14 acdgh: l100
14 ace: -3 f4 g10 i83
14 acefg: -95 k5
14 acefgkl: -96 m4
14 acegh: -53 k20 l27
14 aceghkl: -97 m3
14 ach: -18 l82
14 aci: -96 m4
14 ade: -1 f3 g3 i93
14 adefg: -99 k1
14 adefgkl: -96 m4
14 adefh: -96 j4
14 adefhjl: -97 m3
14 adh: -39 l61
14 adi: -97 m3
14 aeh: l100
14 afh: l100
14 afi: -95 k1 l1 m3
14 afikl: -98 m2
14 agh: l100
14 agi: -99 m1
14 b: -14 c7 d71 f7 g1
14 bcd: e4 f12 g27 h57
14 bcdef: -97 h3
14 bcdefhi: -92 j4 k2 l2
14 bcdefhijl: -72 m28
14 bcdefhikl: -61 m39
14 bcdefhl: -99 m1
14 bcdeg: -98 k2
14 bcdegkl: -97 m3
14 bcdeh: l100
14 bcdfg: -87 h5 i1 k7
14 bcdfghi: -90 j5 k3 l2
14 bcdfghijl: -72 m28
14 bcdfghikl: -65 m35
14 bcdfghl: -99 m1
14 bcdfgil: -95 m5
14 bcdfgkl: -98 m2
14 bcdfh: l100
14 bcdfi: -97 m3
14 bcdgh: l100
14 bce: -2 f2 g7 i89
14 bcegh: -36 i7 j3 k43 l11
14 bceghil: -94 m6
14 bceghjl: -94 m6
14 bceghkl: -97 m3
14 bcegi: -96 k4
14 bcegikl: -95 m5
14 bcg: -99 k1
14 bch: -9 i3 l88
14 bde: g3 i97
14 bdf: -99 g1
14 bdfgh: -96 k4
14 bdfghkl: -97 m3
14 bdh: -39 l61
14 bfh: l100
14 bgh: l100
14 c: -9 d79 e1 f2 g9
14 cde: g5 i95
14 cdh: -38 l62
14 ceh: l100
14 cfh: l100
14 cgh: l100
14 d: e9 f1 g26 h64
14 def: -99 j1
14 deh: l100
14 dfh: l100
14 dgh: l100
14 e: f2 g9 i89
14 efg: -97 i3
14 efgil: -99 m1
14 efi: -99 m1
14 egi: -91 j2 l1 m6
14 egijl: -97 m3
14 h: -18 l82
14 i: -98 m2
22 a: -8 b15 c13 d29 f35
22 abc: -2 d14 f84
22 abcde: f100
22 abcdf: g5 n95
22 abcdfgh: -92 i4 j3 k1
22 abcdfghij: k90 l3 n7
22 abcdfgj: n100
22 abcdg: -99 k1
22 abcdj: -39 n61
22 abcfg: -99 k1
22 abcfh: -80 j5 l15
22 abcfj: -19 n81
22 abd: f100
22 abdfg: -98 n2
22 abdfj: -38 n62
22 abe: -37 f63
22 abefg: -98 k2
22 abefj: -46 n54
22 abf: g44 n56
22 abfgj: n100
22 abg: -98 k2
22 abh: -96 l4
22 abj: n100
22 acd: f100
22 acdfg: -94 j6
22 acdfh: -86 j11 l3
22 acdfj: -44 n56
22 ace: -10 f84 g3 j3
22 acefg: -95 k5
22 acefj: -85 n15
22 acf: g14 n86
22 acfgj: -34 k19 n47
22 ach: -95 l5
22 acj: -48 n52
22 ade: -3 f94 g1 j2
22 adefg: -99 k1
22 adf: g2 n98
22 adfgj: n100
22 adh: -98 l2
22 adj: -51 n49
22 afh: -97 n3
22 afj: -21 n79
22 b: c7 d18 f75
22 bcd: f100
22 bcdfg: -91 h4 k5
22 bcdfghj: k100
22 bcdfj: -7 n93
22 bce: -4 f89 g4 j3
22 bcegj: -33 n67
22 bcf: g42 n58
22 bcfgj: n100
22 bch: -97 l3
22 bcj: n100
22 bde: -1 f98 g1
22 bdf: g39 n61
22 bdfgj: n100
22 bdh: -99 l1
22 bdj: -7 n93
22 bfh: -82 j12 n6
22 bfj: n100
22 c: d26 f74
22 cde: -1 f98 g1
22 cdf: g1 n99
22 cdfgj: n100
22 cdj: -93 n7
22 cfh: -79 j18 l3
22 cfj: -11 n89
22 d: f100
22 dfj: -31 n69
22 e: -14 f86
22 efg: -95 i5
22 efgij: -74 k8 l5 m3 n10
22 efh: -87 j13
22 efj: -94 k1 m3 n2
22 f: g18 n82
22 fgh: -97 j3
22 fgj: n100
22 h: -96 l4
22 j: -45 n55
23 a: -19 b10 c8 d45 e16 f2
23 abc: d49 f18 g33
23 abcdf: g3 j97
23 abcdfgh: -92 i4 j2 k2
23 abcdfghij: -1 k99
23 abcdfghik: -45 l42 m13
23 abcdfghjk: -47 l41 m12
23 abcdg: k100
23 abcfg: k100
23 abcfh: -73 l27
23 abd: -53 e5 f24 g14 h4
23 abdef: -74 j26
23 abdefjk: -94 l4 m2
23 abdeg: -82 k18
23 abdek: -96 m2 n2
23 abdfg: -11 j5 k84
23 abdfgjk: -92 l5 m3
23 abdgh: -97 l3
23 abf: -1 g24 j75
23 abg: k100
23 abh: -96 l4
23 abj: -95 m2 n3
23 acd: -85 e1 f9 g5
23 acdef: -27 j73
23 acdefjk: -93 l5 m2
23 acdeg: -36 i3 k61
23 acdegij: -87 k7 l4 m2
23 acdegik: -94 l4 m2
23 acdfg: k100
23 acdfh: -97 l3
23 acdgh: -98 l2
23 acf: -1 g12 j87
23 acfgj: -97 k3
23 acg: -12 k88
23 ach: -95 l5
23 ack: -95 m3 n2
23 adf: -1 g3 j96
23 adg: k100
23 adh: -97 l3
23 adj: -99 n1
23 aef: -4 g2 j94
23 aefgj: -62 k1 l12 m10 n15
23 aeg: k100
23 afg: k100
23 afk: -99 l1
23 b: c16 d56 e15 f8 g5
23 bcd: -72 e27 g1
23 bcdef: -19 j81
23 bcdefjk: -97 l2 m1
23 bcdeg: k100
23 bcdeh: -95 l5
23 bcdgh: -98 l2
23 bcdgj: -98 m2
23 bce: -97 g3
23 bcegj: -92 l3 m2 n3
23 bcf: g10 j90
23 bcg: -11 k89
23 bch: -96 l4
23 bcj: -94 l1 m2 n3
23 bck: -96 m2 n2
23 bdf: g2 j98
23 bdg: k100
23 bdh: -98 l2
23 bdj: -96 m2 n2
23 bef: -3 g3 j94
23 beg: k100
23 beh: -95 l5
23 bej: -99 n1
23 bfg: k100
23 bfh: -98 j2
23 c: d54 e31 f4 g11
23 cdf: -1 g2 j97
23 cdg: k100
23 cdk: -95 m3 n2
23 cef: -1 g1 j98
23 cefgj: -78 l7 m6 n9
23 ceg: k100
23 ceh: -90 j1 k1 l8
23 cehjk: -88 l5 m4 n3
23 cek: -97 l1 m1 n1
23 cfg: k100
23 cfh: -97 l3
23 cfk: -98 l1 m1
23 d: -64 e19 f3 h14
23 def: j100
23 deg: k100
23 dfg: k100
23 f: g7 j93
23 fgj: -85 l5 m4 n6
23 g: k100
23 h: -95 l5
24 a: -13 b7 c9 d56 e15
24 abc: -7 d84 e3 g6
24 abcdf: g3 j97
24 abcdfgh: -82 i8 j5 k3 l2
24 abcdfghij: -1 k99
24 abcdfghijkl: m100
24 abcdfghil: -68 m32
24 abcdfghjl: -68 m32
24 abcdfghkl: -79 m21
24 abcdfgl: -99 m1
24 abcdg: -99 k1
24 abcdgkl: -99 m1
24 abcdh: -53 l47
24 abcef: -2 g2 j96
24 abcefgh: -90 i5 j5
24 abcefghij: -1 k99
24 abcefghijkl: m100
24 abcefghil: -58 m42
24 abcefghjl: -54 m46
24 abcefgl: -99 m1
24 abceg: -98 k2
24 abcegkl: -98 m2
24 abceh: -7 l93
24 abcgh: l100
24 abd: f3 g29 h68
24 abdfh: l100
24 abdgh: l100
24 abf: -2 g12 j86
24 abfgh: -98 i1 j1
24 abfghij: -62 k25 l11 m2
24 abfghijkl: m100
24 abfghil: -91 m9
24 abfghjl: -92 m8
24 abg: -98 k2
24 abh: -7 l93
24 abj: -95 m2 n3
24 acd: f12 g15 h73
24 acdfh: l100
24 acdgh: l100
24 acf: -1 g12 j87
24 acfgh: -27 i4 j3 k36 l30
24 acfghij: -67 k20 l10 m3
24 acfghijkl: m100
24 acfghil: -94 m6
24 acfghjl: -94 m6
24 acfghkl: -97 m3
24 acfgj: -97 k3
24 acfgjkl: -95 m5
24 ach: -18 l82
24 adf: -1 g3 j96
24 adh: -39 l61
24 adj: -99 n1
24 aef: -4 g2 j94
24 aefgh: -99 i1
24 aefghij: -65 k22 l10 m3
24 aefghijkl: m100
24 aefghil: -93 m7
24 aefgj: -62 k1 l12 m10 n15
24 aefgjkl: -87 m13
24 aeh: l100
24 b: c14 d76 e1 f2 g7
24 bcd: e17 f5 g24 h54
24 bcdef: -15 h15 j70
24 bcdefhj: -99 k1
24 bcdefhjkl: -60 m40
24 bcdefhl: -99 m1
24 bcdefjl: -99 m1
24 bcdeg: -98 k2
24 bcdegkl: -97 m3
24 bcdeh: l100
24 bcdfg: -87 h5 i1 k7
24 bcdfghj: -96 k2 l2
24 bcdfghjkl: -69 m31
24 bcdfghl: -99 m1
24 bcdfgij: -82 k10 l6 m2
24 bcdfgijkl: m100
24 bcdfgil: -95 m5
24 bcdfgkl: -98 m2
24 bcdfh: l100
24 bcdgh: l100
24 bcdgj: -98 m2
24 bce: -97 g3
24 bcegh: -36 i7 j3 k43 l11
24 bceghij: -67 k20 l10 m3
24 bceghijkl: m100
24 bceghil: -94 m6
24 bceghjl: -94 m6
24 bceghkl: -97 m3
24 bcegj: -92 l3 m2 n3
24 bcf: g14 j86
24 bcfgh: -86 j14
24 bcfghjl: -96 m4
24 bcg: -99 k1
24 bch: -10 l90
24 bcj: -94 l1 m2 n3
24 bdf: g2 j98
24 bdfgh: -96 k4
24 bdfghkl: -97 m3
24 bdh: -39 l61
24 bdj: -96 m2 n2
24 bef: -3 g3 j94
24 befgh: -17 i4 j3 k1 l75
24 befghij: -66 k21 l10 m3
24 befghijkl: m100
24 befghil: -92 m8
24 befghjl: -95 m5
24 befghkl: -93 m7
24 beh: l100
24 bej: -99 n1
24 bfh: l100
24 bgh: l100
24 c: -11 d78 e2 g9
24 cdf: -1 g1 j98
24 cdh: -38 l62
24 cef: -1 g1 j98
24 cefgj: -78 l7 m6 n9
24 ceh: l100
24 cgh: l100
24 d: e21 f3 g18 h58
24 def: j100
24 deh: l100
24 dfh: l100
24 dgh: l100
24 f: g6 j94
24 fgj: -85 l5 m4 n6
24 h: -18 l82
33 a: b18 c18 d29 e6 g29
33 abc: d13 e4 f2 g80 k1
33 abcde: -5 g92 k3
33 abcdegk: -91 o9
33 abcdf: -5 g90 k5
33 abcdfgh: -92 i4 j2 k2
33 abcdfghik: l100
33 abcdfghjk: l100
33 abcdfgk: -98 o2
33 abcdg: k23 o77
33 abcdk: -1 o99
33 abcef: -4 g92 k4
33 abcefgh: -98 i2
33 abcefghik: l100
33 abceg: i3 k8 o89
33 abcegik: -74 l6 m4 n1 o15
33 abcek: o100
33 abcfg: k64 o36
33 abcfh: -73 l27
33 abcfk: o100
33 abcgh: -61 k29 o10
33 abcgk: o100
33 abd: g100
33 abdgh: -98 l2
33 abdgk: -56 o44
33 abe: -20 g79 k1
33 abegh: -91 k9
33 abegk: -71 o29
33 abf: -19 g81
33 abfgk: -48 o52
33 abg: k13 o87
33 abh: -96 l4
33 abk: -73 o27
33 acd: -2 g97 k1
33 acdgh: -98 l2
33 acdgk: -67 o33
33 ace: -9 f3 g81 k7
33 acefg: k64 o36
33 acegk: -85 o15
33 acf: -14 g80 k6
33 acfgk: -92 o8
33 acg: k46 o54
33 ach: -95 l5
33 ack: -6 o94
33 ade: -5 f1 g94
33 adefg: k58 o42
33 adegk: -97 o3
33 adf: -5 g91 k4
33 adg: o100
33 adh: -98 l2
33 adk: -84 o16
33 aef: -5 g93 k2
33 aefgk: -92 l4 m3 n1
33 aeg: k13 o87
33 agh: -99 k1
33 agk: -50 o50
33 b: c24 d28 e9 g39
33 bcd: -3 e2 g94 k1
33 bcdef: g100
33 bcdefgh: -90 i5 j3 k2
33 bcdefghik: l100
33 bcdefghjk: l100
33 bcdeg: k86 o14
33 bcdeh: -96 l4
33 bcdgh: -98 l2
33 bcdgk: -65 o35
33 bce: -8 f2 g83 k7
33 bcefg: k81 o19
33 bcefk: -81 o19
33 bcegk: -90 o10
33 bcf: -9 g86 k5
33 bcfgk: -72 o28
33 bcg: k34 o66
33 bch: -96 l4
33 bck: o100
33 bde: -4 f1 g92 k3
33 bdefg: i1 k96 o3
33 bdefgik: -69 l19 m10 n2
33 bdf: -2 g96 k2
33 bdg: k3 o97
33 bdh: -99 l1
33 bdk: -88 o12
33 bef: -6 g88 k6
33 beg: k5 o95
33 beh: -95 l5
33 bgk: -45 o55
33 c: d27 e7 f1 g65
33 cde: -5 f1 g92 k2
33 cdefg: k61 o39
33 cdegk: -98 o2
33 cdf: -2 g96 k2
33 cdg: k3 o97
33 cdk: o100
33 cef: -2 g96 k2
33 ceg: o100
33 ceh: -91 j1 k1 l7
33 cehjk: -25 l1 o74
33 cek: o100
33 cfg: o100
33 cfh: -97 l3
33 cfk: o100
33 cgh: -80 k10 o10
33 cgk: o100
33 d: g100
33 dgk: -19 o81
33 e: -4 g96
33 egk: -75 o25
33 f: -5 g93 k2
33 fgk: -99 o1
33 g: o100
33 h: -96 l4
33 k: -48 o52
34 a: -2 b6 c12 d65 e15
34 abc: d82 f7 g11
34 abcdg: k100
34 abcdgkl: -99 m1
34 abcdh: -53 l47
34 abcfg: k100
34 abcfh: l100
34 abcgh: l100
34 abd: f39 g15 h46
34 abdfg: -12 k88
34 abdfgkl: -98 m2
34 abdfh: l100
34 abdgh: l100
34 abg: k100
34 abh: -7 l93
34 acd: e1 f14 g16 h69
34 acdeg: -30 h11 i3 k56
34 acdeghl: -99 m1
34 acdegik: -94 l4 m2
34 acdegil: -98 m2
34 acdegkl: -98 m2
34 acdeh: -6 l94
34 acdfg: k100
34 acdfgkl: -97 m3
34 acdfh: l100
34 acdgh: l100
34 acg: -15 k85
34 ach: -18 l82
34 ack: -95 m3 n2
34 adg: k100
34 adh: -39 l61
34 aeg: k100
34 aeh: l100
34 b: -3 c14 d67 e2 f14
34 bcd: e10 f9 g15 h66
34 bcdef: -97 h3
34 bcdefhk: -97 l2 m1
34 bcdefhl: -99 m1
34 bcdeg: k100
34 bcdegkl: -97 m3
34 bcdeh: l100
34 bcdfg: -60 k40
34 bcdfgkl: -98 m2
34 bcdfh: l100
34 bcdfk: -97 m2 n1
34 bcdgh: l100
34 bce: -97 g3
34 bcegh: -36 i7 j3 k43 l11
34 bceghik: -85 l10 m5
34 bceghil: -94 m6
34 bceghjk: -86 l10 m4
34 bceghjl: -94 m6
34 bceghkl: -97 m3
34 bcg: -15 k85
34 bch: -10 l90
34 bck: -96 m2 n2
34 bdf: -99 g1
34 bdfgh: -96 k4
34 bdfghkl: -97 m3
34 bdg: k100
34 bdh: -39 l61
34 beg: k100
34 beh: l100
34 bfg: k100
34 bfh: l100
34 c: d82 e2 f10 g6
34 cdg: k100
34 cdh: -38 l62
34 cdk: -95 m3 n2
34 ceg: k100
34 ceh: l100
34 cek: -97 l1 m1 n1
34 cfg: k100
34 cfh: l100
34 cfk: -98 l1 m1
34 cgh: l100
34 d: e9 f47 g5 h39
34 def: -99 j1
34 deg: k100
34 deh: l100
34 dfg: k100
34 dfh: l100
34 dgh: l100
34 g: k100
34 h: -18 l82
44 a: d95 h5
44 ade: h100
44 adf: h100
44 adg: h100
44 adh: l55 p45
44 adl: -46 p54
44 b: d98 h2
44 bde: h100
44 bdf: h100
44 bdg: h100
44 bdh: l45 p55
44 bdl: -54 p46
44 c: d91 h9
44 cde: h100
44 cdf: h100
44 cdg: h100
44 cdh: l62 p38
44 cdl: -66 p34
44 d: h100
44 dhl: p100
44 e: h100
44 f: h100
44 g: h100
44 h: l95 p5
44 l: -57 p43
""",
    (3, 1): """
111 : a20 b5 c35 e40
111 ab: c22 d21 e52 i5
111 abcd: -1 e65 f2 i32
111 abcdei: m100
111 abcdem: -72 n14 o14
111 abcdfi: j65 m35
111 abcdfijm: -75 n13 o12
111 abcdfm: -96 n2 o2
111 abce: i62 m38
111 abceim: -72 n14 o14
111 abci: j11 k11 l10 m44 n12 o12
111 abcijm: -72 n14 o14
111 abcikm: -72 n14 o14
111 abcilm: -72 n14 o14
111 abcm: -72 n14 o14
111 abde: i79 m21
111 abdeim: -72 n14 o14
111 abdi: j11 k11 l10 m44 n12 o12
111 abdijm: -72 n14 o14
111 abdikm: -72 n14 o14
111 abdilm: -72 n14 o14
111 abdm: -72 n14 o14
111 abei: m100
111 ac: e100
111 acei: m100
111 acem: -72 n14 o14
111 ad: e100
111 adei: m100
111 ae: i80 m20
111 aeim: -72 n14 o14
111 ai: m100
111 am: -72 n14 o14
111 bc: e100
111 bcei: m100
111 bcem: -72 n14 o14
111 bd: e100
111 bdei: m100
111 bdem: -72 n14 o14
111 be: i60 m40
111 beim: -72 n14 o14
111 bi: j13 k12 l12 m35 n14 o14
111 bijm: -72 n14 o14
111 bikm: -72 n14 o14
111 bilm: -72 n14 o14
111 bm: -72 n14 o14
111 cd: e96 i4
111 cdei: m100
111 ce: i71 m29
111 ceim: -72 n14 o14
111 ci: j13 k12 l12 m37 n13 o13
111 cijm: -72 n14 o14
111 cikm: -72 n14 o14
111 cilm: -72 n14 o14
111 cm: -72 n14 o14
111 ei: m100
111 em: -72 n14 o14
112 : a3 b1 c3 d90 e3
112 ab: c25 d41 e32 f2
112 abcd: -1 e99
112 abcdef: -89 i1 j4 k6
112 abce: i100
112 abcf: -76 j24
112 abci: -58 j7 k7 l7 m7 n7 o7
112 abde: h10 i90
112 abdehi: -59 j7 k7 l7 m7 n7 o6
112 abdf: -76 h17 j7
112 abdi: -58 j7 k7 l7 m7 n7 o7
112 abef: -93 i6 j1
112 ac: -3 e97
112 acef: -57 i43
112 ad: -4 e85 f11
112 adef: -54 i46
112 ae: i100
112 af: -43 g6 h6 i10 j32 l3
112 ai: -58 j7 k7 l7 m7 n7 o7
112 bc: -1 e99
112 bcef: -58 i42
112 bd: -3 e87 f10
112 bdef: -69 g15 i16
112 be: i100
112 bf: -83 h1 j16
112 bi: -58 j7 k7 l7 m7 n7 o7
112 cd: e97 f3
112 cdfi: -93 j7
112 ce: i100
112 cf: -91 j9
112 ci: -58 j7 k7 l7 m7 n7 o7
112 de: i100
112 df: -49 g3 i36 j6 k6
112 di: -58 j7 k7 l7 m7 n7 o7
112 ef: -71 i29
113 : a4 c6 d81 e9
113 ab: -9 c35 d15 e41
113 abcd: -19 e79 g2
113 abcdeg: -90 k10
113 abce: i100
113 abcg: -98 i2
113 abci: -58 j7 k7 l7 m7 n7 o7
113 abde: h13 i87
113 abdehi: -59 j7 k7 l7 m7 n7 o6
113 abdg: -66 h4 i12 k18
113 abdi: -58 j7 k7 l7 m7 n7 o7
113 abeg: -85 h1 i10 j1 k3
113 abeghi: -60 j7 k7 l7 m7 n6 o6
113 ac: d16 e84
113 acde: i100
113 acdi: -58 j7 k7 l7 m7 n7 o7
113 aceg: -56 i44
113 ad: -4 e96
113 adeg: -73 i8 k19
113 ae: i100
113 ag: -70 h2 i5 k21 l2
113 ai: -58 j7 k7 l7 m7 n7 o7
113 cd: -2 e97 g1
113 cdeg: -56 i4 k40
113 cdgi: -81 k19
113 ce: i100
113 cg: -95 k5
113 ci: -58 j7 k7 l7 m7 n7 o7
113 de: i100
113 dg: -67 h20 i6 k7
113 di: -58 j7 k7 l7 m7 n7 o7
113 eg: -66 i34
114 : b1 c4 d92 e3
114 bc: d8 e92
114 bcde: i100
114 bcdh: -66 l34
114 bcdi: -58 j7 k7 l7 m7 n7 o7
114 bceh: -76 i24
114 bd: e96 h1 i3
114 bdeh: -75 i23 l2
114 bdhi: -80 l20
114 be: i100
114 bh: -68 i2 l30
114 bi: -58 j7 k7 l7 m7 n7 o7
114 cd: e100
114 cdeh: -45 i3 l52
114 ce: i100
114 ch: -75 i12 j1 l12
114 ci: -58 j7 k7 l7 m7 n7 o7
114 de: i100
114 dh: -97 l3
114 di: -58 j7 k7 l7 m7 n7 o7
114 eh: -62 i38
122 : b2 c67 d31
122 bc: -2 d4 e1 f93
122 bcde: f100
122 bcdf: j100
122 bcdj: -60 k8 l8 m8 n8 o8
122 bcef: j100
122 bcej: -60 k8 l8 m8 n8 o8
122 bd: f100
122 be: f100
122 befj: -60 k8 l8 m8 n8 o8
122 bf: j100
122 bj: -60 k8 l8 m8 n8 o8
122 cd: f100
122 ce: f100
122 cf: j100
122 cj: -60 k8 l8 m8 n8 o8
122 de: f100
122 df: j100
122 dj: -60 k8 l8 m8 n8 o8
123 : a6 b6 c69 d4 e2 f2 g11
123 ab: c33 d38 e10 f14 g4 h1
123 abcd: -93 e3 g4
123 abcdef: -89 j4 k7
123 abcdeg: -90 k10
123 abce: -73 g5 i22
123 abcf: -76 j24
123 abde: -74 h17 i9
123 abdf: -82 h9 j9
123 abdg: -76 h4 k20
123 abef: -98 j2
123 abeg: -95 h1 j1 k3
123 ac: d45 e23 f9 g23
123 acde: -71 f2 h18 i9
123 acdefg: -98 h1 i1
123 acdf: -96 h1 j3
123 acfg: -86 i6 j8
123 ad: -86 e11 g3
123 adef: -98 i2
123 adeg: -82 k18
123 ae: -63 h5 i32
123 af: -49 g7 h6 j35 l3
123 ag: -73 h2 k23 l2
123 bc: d41 e5 f20 g34
123 bcde: -41 f27 h25 i7
123 bcdf: -85 h11 j4
123 bcdg: -88 h11 k1
123 bceg: -98 k2
123 bd: -73 e5 f14 g7 h1
123 bdef: -79 g21
123 bdfg: -91 h9
123 be: -57 f23 g1 h2 i17
123 befg: -60 h5 i5 j5 k5 l5 m5 n5 o5
123 bf: -83 h1 j16
123 bg: -88 h3 k9
123 cd: -94 e1 f3 g2
123 cdeg: -58 i1 k41
123 ce: -53 f21 g7 h8 i11
123 cefg: -60 h5 i5 j5 k5 l5 m5 n5 o5
123 cf: -91 j9
123 cg: -95 k5
123 de: -89 f11
123 defg: -60 h5 i5 j5 k5 l5 m5 n5 o5
123 df: -69 g10 h8 j7 k6
123 dg: -72 h21 k7
123 ef: -75 i25
123 eg: -69 i31
123 fg: -36 j64
124 : a3 b5 c3 d77 e5 f7
124 ab: c4 d36 e15 f44 h1
124 abcd: e93 f7
124 abcdef: -28 h49 i6 j4 k13
124 abcdeh: -71 l29
124 abcdfh: -57 i15 k3 l25
124 abce: -68 h11 i21
124 abcf: -76 j24
124 abch: -62 l38
124 abde: -74 h17 i9
124 abdf: -76 h17 j7
124 abdh: -60 l40
124 abef: -98 j2
124 abeh: -80 l20
124 abfh: -98 j2
124 ac: -74 d2 e18 f6
124 acde: -71 h20 i9
124 acdf: -96 h1 j3
124 acdh: -63 l37
124 aceh: -99 i1
124 acfh: -90 i7 j3
124 ad: e51 f15 h34
124 adef: -95 i5
124 adeh: -95 l5
124 adfh: -87 j5 k1 l7
124 ae: -63 h5 i32
124 af: -47 g7 h7 j36 l3
124 afgh: -97 k3
124 ah: -73 l27
124 bc: -66 f34
124 bcfh: -74 j26
124 bd: e13 f44 g2 h41
124 bdef: -93 g7
124 bdeh: -98 l2
124 bdfh: -62 l38
124 bdgh: -96 l4
124 be: -59 f22 h2 i17
124 befh: -58 i6 j6 k6 l6 m6 n6 o6
124 bf: -83 h1 j16
124 bh: -70 l30
124 cd: e64 f36
124 cdef: -54 h23 i23
124 cdeh: -42 k1 l57
124 cdfh: -43 i8 j15 l34
124 ce: -46 f35 g2 h8 i9
124 cefh: -58 i6 j6 k6 l6 m6 n6 o6
124 cf: -89 h2 j9
124 ch: -89 j2 l9
124 de: -90 f10
124 defh: -58 i6 j6 k6 l6 m6 n6 o6
124 df: -73 g4 h8 j8 k7
124 dh: -97 l3
124 ef: -75 i25
124 eh: -66 i32 j2
124 fh: -60 j40
133 : a5 c67 d28
133 ab: c75 g25
133 abcd: e7 g93
133 abcdeg: k100
133 abce: g100
133 abcg: k100
133 ac: d67 g33
133 acde: g100
133 acdg: k100
133 ad: g100
133 ae: g100
133 ag: k100
133 ak: -64 l9 m9 n9 o9
133 cd: g100
133 ce: g100
133 cg: k100
133 ck: -64 l9 m9 n9 o9
133 de: g100
133 dg: k100
133 dk: -64 l9 m9 n9 o9
134 : a5 b2 c15 d77 e1
134 ab: -78 c5 d15 e2
134 abcd: e55 f4 g10 h31
134 abcdeg: -57 h35 k8
134 abcdeh: -71 l29
134 abcdfg: -97 k3
134 abcdfh: -57 i15 k3 l25
134 abce: -69 h9 i22
134 abch: -62 l38
134 abde: -76 h15 i9
134 abdg: -76 h4 k20
134 abdh: -60 l40
134 abeg: -97 h1 k2
134 abeh: -80 l20
134 ac: d43 e27 g30
134 acde: -71 h21 i8
134 acdh: -63 l37
134 aceh: -99 i1
134 acgh: -99 i1
134 ad: e21 g3 h76
134 adeg: -82 k18
134 adeh: -95 l5
134 ae: -63 h5 i32
134 ag: -69 h9 k21 l1
134 ah: -73 l27
134 bc: d46 e13 f2 g39
134 bcde: -53 h41 i6
134 bcdg: -87 h13
134 bcdh: -69 l31
134 bceg: -98 k2
134 bceh: -85 i15
134 bcfh: -74 j26
134 bcgh: -96 j4
134 bd: e11 g5 h84
134 bdeg: -88 h12
134 bdeh: -98 l2
134 bdgh: -96 l4
134 be: -60 f21 h2 i17
134 befg: -54 h11 i5 j5 k5 l5 m5 n5 o5
134 befh: -58 i6 j6 k6 l6 m6 n6 o6
134 bg: -84 h8 k8
134 bh: -70 l30
134 cd: e7 g2 h91
134 cdeg: -51 h10 i3 k36
134 cdeh: -42 k1 l57
134 ce: -52 f20 g6 h12 i10
134 cefg: -54 h11 i5 j5 k5 l5 m5 n5 o5
134 cefh: -58 i6 j6 k6 l6 m6 n6 o6
134 cg: -95 k5
134 ch: -89 j2 l9
134 de: -91 f9
134 defg: -54 h11 i5 j5 k5 l5 m5 n5 o5
134 defh: -58 i6 j6 k6 l6 m6 n6 o6
134 dg: -73 h20 k7
134 dh: -97 l3
134 eg: -69 i31
134 eh: -66 i32 j2
144 : a4 b1 d95
144 ab: c6 d83 h11
144 abcd: e9 f4 g3 h84
144 abcdeh: l100
144 abcdfh: l100
144 abcdgh: l100
144 abce: h100
144 abch: l100
144 abcl: -67 m11 n11 o11
144 abde: -16 h66 i2 l16
144 abdeil: -70 m10 n10 o10
144 abdh: l100
144 ac: d99 h1
144 acde: h100
144 acdh: l100
144 ad: h100
144 ae: h100
144 ah: l100
144 al: -67 m11 n11 o11
144 bc: d100
144 bcde: h100
144 bcdh: l100
144 bd: f1 h98 l1
144 bdfh: l100
144 bdfl: -67 m11 n11 o11
144 be: h100
144 bh: l100
144 bl: -67 m11 n11 o11
144 de: h100
144 dh: l100
144 dl: -67 m11 n11 o11
222 : a4 b16 c29 f51
222 ab: c54 d13 e5 f23 j5
222 abcd: -1 e3 f40 j56
222 abcdef: j85 n15
222 abcdefjn: -81 o19
222 abcdej: k18 l17 m16 n30 o19
222 abcdejkn: -81 o19
222 abcdejln: -80 o20
222 abcdejmn: -80 o20
222 abcden: -80 o20
222 abcdfj: n100
222 abcf: j83 n17
222 abcfjn: -80 o20
222 abcj: n100
222 abcn: -80 o20
222 abdf: j71 n29
222 abdfjn: -80 o20
222 abdj: n100
222 abdn: -80 o20
222 abef: j60 n40
222 abefjn: -80 o20
222 abej: k18 l17 m16 n30 o19
222 abejkn: -80 o20
222 abejln: -80 o20
222 abejmn: -80 o20
222 aben: -80 o20
222 abfj: n100
222 abfn: -80 o20
222 ac: f100
222 acfj: n100
222 ad: f100
222 adfj: n100
222 af: j51 n49
222 afjn: -80 o20
222 aj: k16 l15 m14 n38 o17
222 ajkn: -80 o20
222 ajln: -80 o20
222 ajmn: -80 o20
222 an: -80 o20
222 bc: f100
222 bcfj: n100
222 bd: f100
222 bdfj: n100
222 bdfn: -85 o15
222 bf: j83 n17
222 bfjn: -80 o20
222 bj: n100
222 bn: -80 o20
222 cd: f89 j11
222 cdfj: n100
222 cf: j92 n8
222 cfjn: -80 o20
222 cj: k14 l14 m12 n44 o16
222 cjkn: -80 o20
222 cjln: -80 o20
222 cjmn: -80 o20
222 cn: -80 o20
222 fj: n100
222 fn: -80 o20
223 : a2 b5 c35 d44 f14
223 ab: c77 d6 f17
223 abcd: -15 e4 f74 g7
223 abcdef: j100
223 abcdeg: -90 k10
223 abcdej: -99 k1
223 abcdfg: -97 k3
223 abcf: j100
223 abcj: -73 k5 l7 m5 n5 o5
223 abdf: j100
223 abdg: -71 h4 j6 k19
223 abdj: -60 k8 l8 m8 n8 o8
223 abfg: -63 j37
223 ac: d17 f83
223 acdf: j100
223 acdj: -60 k8 l8 m8 n8 o8
223 acfg: -89 i4 j7
223 ad: -2 f98
223 adfg: -94 j3 k3
223 af: j100
223 ag: -71 h2 k25 l2
223 aj: -60 k8 l8 m8 n8 o8
223 bc: d5 e1 f90 g3 j1
223 bcdf: j100
223 bcdg: -88 h11 k1
223 bcdj: -60 k8 l8 m8 n8 o8
223 bcef: j100
223 bceg: -98 k2
223 bcej: -60 k8 l8 m8 n8 o8
223 bcgj: -60 k8 l8 m8 n8 o8
223 bd: -3 f96 g1
223 bdfg: -92 h8
223 bf: j100
223 bg: -88 h3 k9
223 bj: -60 k8 l8 m8 n8 o8
223 cd: -3 f96 g1
223 cdgj: -87 k13
223 cf: j100
223 cg: -95 k5
223 cj: -60 k8 l8 m8 n8 o8
223 df: j100
223 dg: -68 h21 j3 k8
223 dj: -60 k8 l8 m8 n8 o8
223 fg: -36 j64
224 : b2 c5 d90 f3
224 bc: -2 d4 e1 f92 j1
224 bcdf: j100
224 bcdh: -68 l32
224 bcdj: -60 k8 l8 m8 n8 o8
224 bcef: j100
224 bceh: -86 i14
224 bcehij: -60 k8 l8 m8 n8 o8
224 bcej: -60 k8 l8 m8 n8 o8
224 bcfh: -74 j26
224 bd: f97 h2 l1
224 bdfh: -63 l37
224 bdhj: -80 l20
224 bf: j100
224 bh: -69 l31
224 bj: -60 k8 l8 m8 n8 o8
224 cd: e1 f98 h1
224 cdef: j100
224 cdeh: -42 k1 l57
224 cdfh: -45 i7 j14 l34
224 cdhj: -56 l44
224 cf: j100
224 ch: -87 j2 l11
224 cj: -60 k8 l8 m8 n8 o8
224 df: j100
224 dh: -96 l4
224 dj: -60 k8 l8 m8 n8 o8
224 fh: -57 j43
233 : b2 c66 d32
233 bc: d60 g40
233 bcdf: g100
233 bcdg: k100
233 bcdk: -64 l9 m9 n9 o9
233 bd: g100
233 bf: g100
233 bg: k100
233 bk: -64 l9 m9 n9 o9
233 cd: g100
233 cf: g100
233 cg: k100
233 ck: -64 l9 m9 n9 o9
233 df: g100
233 dg: k100
233 dk: -64 l9 m9 n9 o9
234 : a5 b4 c61 d30
234 ab: c29 d22 e3 f43 g1 h2
234 abcd: e10 f4 g17 h68 j1
234 abcdef: -28 h49 i6 j4 k13
234 abcdeg: -57 h35 k8
234 abcdeh: -71 l29
234 abcdfg: -97 k3
234 abcdfh: -57 i15 k3 l25
234 abcf: -76 j24
234 abch: -62 l38
234 abdf: -83 h8 j9
234 abdg: -76 h4 k20
234 abdh: -60 l40
234 abef: -98 j2
234 abeg: -97 h1 k2
234 abeh: -80 l20
234 abfh: -98 j2
234 ac: d64 e1 g35
234 acdf: -96 h1 j3
234 acdh: -63 l37
234 aceh: -99 i1
234 acgh: -99 i1
234 ad: e4 g5 h90 i1
234 adef: -95 i5
234 adeg: -82 k18
234 adeh: -95 l5
234 af: -47 g7 h7 j36 l3
234 afgh: -97 k3
234 ag: -69 h9 k21 l1
234 ah: -73 l27
234 bc: d64 f2 g33 h1
234 bcdf: -83 h13 j4
234 bcdg: -87 h13
234 bcdh: -69 l31
234 bcfh: -74 j26
234 bcgh: -96 j4
234 bd: e2 g5 h93
234 bdef: -91 g9
234 bdeg: -88 h12
234 bdeh: -98 l2
234 bdgh: -96 l4
234 bf: -83 h1 j16
234 bg: -84 h8 k8
234 bh: -70 l30
234 cd: e2 f1 g3 h94
234 cdef: -54 h23 i23
234 cdeg: -51 h10 i3 k36
234 cdeh: -42 k1 l57
234 cdfh: -43 i8 j15 l34
234 cf: -89 h2 j9
234 cg: -95 k5
234 ch: -89 j2 l9
234 df: -72 g5 h8 j8 k7
234 dg: -73 h20 k7
234 dh: -97 l3
244 : b2 d98
244 bc: d100
244 bcdf: h100
244 bcdh: l100
244 bd: f1 h98 l1
244 bdfh: l100
244 bdfl: -67 m11 n11 o11
244 bf: h100
244 bh: l100
244 bl: -67 m11 n11 o11
244 df: h100
244 dh: l100
244 dl: -67 m11 n11 o11
333 : a10 b7 c22 g61
333 ab: c52 g22 k26
333 abcd: e7 g26 k67
333 abcdeg: k88 o12
333 abcdek: l22 m20 n17 o41
333 abcdgk: o100
333 abcg: k99 o1
333 abck: l7 o93
333 abgk: o100
333 ac: g100
333 acgk: o100
333 ad: g39 k61
333 adgk: o100
333 ag: k65 o35
333 ak: l21 m20 n17 o42
333 bc: g100
333 bcgk: o100
333 bd: g71 k29
333 bdgk: o100
333 bg: k68 o32
333 bk: l21 m20 n17 o42
333 cd: e2 f2 g83 k13
333 cdeg: k55 o45
333 cdek: l21 m20 n17 o42
333 cdfg: k77 o23
333 cdfk: l21 m20 n17 o42
333 cdgk: o100
333 cg: k95 o5
333 ck: o100
333 gk: o100
334 : c3 d76 g21
334 cd: g100
334 cg: k100
334 ch: -90 j2 l8
334 chjk: -76 l6 m6 n6 o6
334 ck: -64 l9 m9 n9 o9
334 dg: k100
334 dh: -96 l4
334 dk: -64 l9 m9 n9 o9
334 gh: -42 k58
344 : b1 d99
344 bc: d100
344 bcdg: h100
344 bcdh: l100
344 bd: f1 h98 l1
344 bdfg: h100
344 bdfh: l100
344 bdfl: -67 m11 n11 o11
344 bg: h100
344 bh: l100
344 bl: -67 m11 n11 o11
344 dg: h100
344 dh: l100
344 dl: -67 m11 n11 o11
444 : a17 b13 c7 d63
444 ab: c5 d91 h4
444 abcd: h100
444 abcdhl: p100
444 abch: l63 p37
444 abcl: m44 n39 o17
444 abdh: l52 p48
444 abdl: p100
444 abhl: p100
444 ac: d100
444 acdh: l52 p48
444 acdl: p100
444 ad: h100
444 adhl: p100
444 ah: l73 p27
444 al: m38 n34 o14 p14
444 bc: d100
444 bcdh: l53 p47
444 bcdl: p100
444 bd: h100
444 bdhl: p100
444 bh: l77 p23
444 bl: m42 n37 o16 p5
444 cd: h89 l11
444 cdhl: p100
444 ch: l79 p21
444 cl: m44 n39 o17
444 dh: l97 p3
444 dl: m16 n14 o6 p64
1 a: e100
1 b: e100
1 c: e100
1 d: e100
1 e: i100
1 i: -25 m75
2 a: f100
2 b: f100
2 c: f100
2 d: f100
2 f: j100
2 j: -25 n75
3 a: g100
3 b: g100
3 c: g100
3 d: g100
3 g: k100
3 k: -17 o83
4 a: h100
4 b: h100
4 c: h100
4 d: h100
4 h: -8 l51 p41
4 l: -15 p85
""",
}
