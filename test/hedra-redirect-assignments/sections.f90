! Sections that overlap, run backwards, are empty, or have elements of other sizes and kinds.
! RUN: flang -O2 %s -o %t.plain
! RUN: env HEDRA_OPTIONS=-stats flang -O2 -fpass-plugin=%plugin %s -o %t.optimized 2>&1 | FileCheck %s
! RUN: %t.plain > %t.expected && %t.optimized | diff - %t.expected
! CHECK: hedra-redirect-assignments

program sections
  implicit none
  real :: r(40, 30, 9)
  real(8), target :: d(40, 50)
  real(8), pointer :: p(:, :), q(:, :)
  complex(8) :: z(9, 8)
  integer(2) :: short(20, 3)
  character(4) :: text(6, 2)
  integer, volatile :: h
  integer :: i

  r = reshape([(i, i = 1, size(r))], shape(r))
  d = reshape([(i, i = 1, size(d))], shape(d))
  z = reshape([(cmplx(i, -i), i = 1, size(z))], shape(z))
  short = reshape([(i, i = 1, size(short))], shape(short))
  text = reshape([(repeat(achar(64 + i), 4), i = 1, size(text))], shape(text))
  do i = 0, 4
    h = i
    r(1:h, :, :) = r(31:30 + h, :, :)
    r(2:36 + h, :, 2:) = r(1:35 + h, :, :8)
    r(h + 1, :, :) = r(40, 30:1:-1, :)
    d(1:2 * h:2, :) = d(h:1:-1, 50:1:-1)
    p => d(1:20 + h, 1:20)
    q => d(3:22 + h, 31:50)
    p = q
    z(1:h + 1, :) = z(2:h + 2, :)
    short(1:h, :) = short(2:h + 1, :)
    text(1:h, :) = text(2:h + 1, :)
  end do
  print *, r, d, z, short, text
end program
