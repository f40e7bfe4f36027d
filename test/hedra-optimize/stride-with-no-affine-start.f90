! For this grid of threads, isl starts a loop with a stride at a minimum. Sixteen tasks would run the same tile.
! RUN: flang -O3 -fPIC -march=x86-64 %s -o %t.plain
! RUN: env HEDRA_OPTIONS='-hedra-parallel -hedra-parallel-threshold=0 "-hedra-prefer=j i {"' \
! RUN:   flang -O3 -fPIC -march=x86-64 %s -o %t.new \
! RUN:   -fpass-plugin=%plugin -l:libgomp.so.1 -Rpass-missed=hedra 2>&1 | FileCheck %s
! RUN: %t.plain > %t.plain.txt
! RUN: %t.new | diff - %t.plain.txt
! REQUIRES: x86_64
! CHECK: may be off the stride
subroutine kernel(a, n, m, last)
  !dir$ noinline
  complex(8) :: a(0:, 0:), last, s
  s = 1
  if (n > 0 .and. m > 0) then
    i = 0; j = 0
    do
      s = a(j, i)
      do k = 0, n - 1
        s = s + cmplx(0.1875, kind=8)
      end do
      a(j, i) = s
      j = j + 1
      if (j < m) cycle
      j = 0; i = i + 1
      if (i == n) exit
    end do
  end if
  last = s
end subroutine

program main
  interface
    subroutine kernel(a, n, m, last)
      complex(8) :: a(0:, 0:), last
    end subroutine
  end interface
  complex(8) :: a(48, 48), last
  integer, volatile :: n = 39, m = 3
  a = (1, 2)
  call kernel(a, n, m, last)
  print *, sum(a), last
end program
