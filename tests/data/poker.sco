POKER SOLITAIRE TOP TEN
 #  NAME                  SCORE  DATE              SEED
 1  José                     72  2026-12-25  4294967295
 2  No 1  2026-01-01  7      40  2026-12-24           0
 3  Bob                      -4  2026-12-23        1988
