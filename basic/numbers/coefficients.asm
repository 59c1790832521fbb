; The coefficients of the functions, for even_series: from the highest power of t^2 down to the first, and last
; a 0. Each term is worked to as many digits as its coefficient is written with.
;
; Each series is a least-squares fit to the function named, at the 64 Chebyshev nodes of its range of t^2, worked
; to 50 digits. The highest coefficient was then rounded to its length, the others were fitted again to what
; remained, and so on down. Every fit is within 1E-13.

; sin(t) / t - 1, for t up to .7854
sine_series:
        coefficient -2.476E-8
        coefficient  2.7555332E-6
        coefficient -1.984126368E-4
        coefficient  8.33333332494E-3
        coefficient -.16666666666629
        db      0

; cos(t) - 1, for t up to .7854
cosine_series:
        coefficient  2.1E-9
        coefficient -2.75620E-7
        coefficient  2.4801625E-5
        coefficient -1.38888890169E-3
        coefficient  4.16666666686E-2
        coefficient -.50000000000012
        db      0

; t coth(t / 2) - 2, for t up to 1.152
exp_series:
        coefficient -9.422E-10
        coefficient  4.1552352E-8
        coefficient -1.653263302E-6
        coefficient  6.613748794E-5
        coefficient -2.77777776171E-3
        coefficient  .16666666666556
        db      0

; artanh(t) / t - 1, for t up to .1765
log_series:
        coefficient  9.8E-2
        coefficient  .11087897
        coefficient  .1428604970
        coefficient  .1999999796
        coefficient  .333333333371
        db      0

; arctan(t) / t - 1, for t up to .42
arctangent_series:
        coefficient  3.0E-2
        coefficient -5.8312560E-2
        coefficient  7.5523555E-2
        coefficient -9.076867753E-2
        coefficient  .1111027496
        coefficient -.142856863685
        coefficient  .199999995436
        coefficient -.33333333330739
        db      0
