; The coefficients of the functions, for even_series: from the highest power of t^2 down to the first, each as
; its number of digits and then its bytes, and last a 0.
;
; Each series is a least-squares fit to the function named, at the 64 Chebyshev nodes of its range of t^2, worked
; to 50 digits. The highest coefficient was then rounded to its length, the others were fitted again to what
; remained, and so on down. Every fit is within 1E-13.

; sin(t) / t - 1, for t up to .7854
sine_series:
        db      4,0B9h,24h,76h
        db      8,3Bh,27h,55h,53h,32h
        db      10,0BDh,19h,84h,12h,63h,68h
        db      12,3Eh,83h,33h,33h,33h,24h,94h
        db      14,0C0h,16h,66h,66h,66h,66h,66h,29h
        db      0

; cos(t) - 1, for t up to .7854
cosine_series:
        db      2,38h,21h
        db      6,0BAh,27h,56h,20h
        db      8,3Ch,24h,80h,16h,25h
        db      12,0BEh,13h,88h,88h,89h,01h,69h
        db      12,3Fh,41h,66h,66h,66h,66h,86h
        db      14,0C0h,50h,00h,00h,00h,00h,00h,12h
        db      0

; t coth(t / 2) - 2, for t up to 1.152
exp_series:
        db      4,0B7h,94h,22h
        db      8,39h,41h,55h,23h,52h
        db      10,0BBh,16h,53h,26h,33h,02h
        db      10,3Ch,66h,13h,74h,87h,94h
        db      12,0BEh,27h,77h,77h,77h,61h,71h
        db      14,40h,16h,66h,66h,66h,66h,65h,56h
        db      0

; artanh(t) / t - 1, for t up to .1765
log_series:
        db      2,3Fh,98h
        db      8,40h,11h,08h,78h,97h
        db      10,40h,14h,28h,60h,49h,70h
        db      10,40h,19h,99h,99h,97h,96h
        db      12,40h,33h,33h,33h,33h,33h,71h
        db      0

; arctan(t) / t - 1, for t up to .42
arctangent_series:
        db      2,3Fh,30h
        db      8,0BFh,58h,31h,25h,60h
        db      8,3Fh,75h,52h,35h,55h
        db      10,0BFh,90h,76h,86h,77h,53h
        db      10,40h,11h,11h,02h,74h,96h
        db      12,0C0h,14h,28h,56h,86h,36h,85h
        db      12,40h,19h,99h,99h,99h,54h,36h
        db      14,0C0h,33h,33h,33h,33h,33h,07h,39h
        db      0
