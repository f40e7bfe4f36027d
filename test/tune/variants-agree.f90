! Each variant that is timed gives the bits of the plain build. Here the sizes are loaded, and one is a small constant.

! RUN: %fresh
! RUN: flang -O2 -ffp-contract=off %s -o plain && ./plain > expected
! RUN: hedra tune --build 'hedra exec -- flang -O2 -ffp-contract=off %s -o program' --run './program >> outputs' --variants 8 --runs 1
! RUN: sort -u outputs | diff - expected
! RUN: FileCheck %s < hedra-profile.json
! CHECK:     "function": "smooth_"
! CHECK-DAG: "code": "untuned"
! CHECK-DAG: "code": "original"
! CHECK-DAG: "code": "as written, {{.*}} = 5"
! CHECK-DAG: "code": "planned for the sizes seen, {{.*}} = 200

subroutine smooth(n, width, out, in, weights)
  integer :: n, width
  real :: out(n, n), in(n, n + width), weights(width)
  do i = 1, n
    do j = 1, n
      do k = 1, width
        out(i, j) = out(i, j) + in(i, j + k) * weights(k)
      end do
    end do
  end do
end subroutine

program main
  real, allocatable :: out(:, :), in(:, :)
  real :: weights(5) = [0.1, 0.2, 0.4, 0.2, 0.1]
  n = 200 + command_argument_count()
  in = reshape([(mod(i, 97) / 7.0, i = 1, n * (n + 5))], [n, n + 5])
  out = in(:, :n)
  do m = 1, 40
    call smooth(n, 5 + command_argument_count(), out, in, weights)
  end do
  print *, iparity(transfer(out, [0]))
end program
