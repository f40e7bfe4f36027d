! The stride of a descriptor is that of a whole complex number, though each access is to half of one.
! RUN: flang -O3 %s -o %t.plain
! RUN: flang -O3 -fpass-plugin=%plugin -Rpass=hedra %s -o %t 2>&1 | FileCheck %s
! RUN: %t.plain >%t.txt && %t | diff %t.txt -
! CHECK: flang-complex.f90:{{.*}} loop nest optimized

subroutine multiply(a, b, c)
  complex(8), intent(in) :: a(:, :), b(:, :)
  complex(8), intent(inout) :: c(:, :)
  do i = 1, size(c, 1)
    do j = 1, size(c, 2)
      do k = 1, size(a, 2)
        c(i, j) = c(i, j) + a(i, k) * b(k, j)
      end do
    end do
  end do
end subroutine

program main
  interface
    subroutine multiply(a, b, c)
      complex(8), intent(in) :: a(:, :), b(:, :)
      complex(8), intent(inout) :: c(:, :)
    end subroutine
  end interface
  complex(8) :: a(140, 70), b(70, 70), c(70, 70)
  a = reshape([(cmplx(mod(k, 7), mod(k, 5), 8), k = 1, size(a))], shape(a))
  b = reshape([(cmplx(mod(k, 3), mod(k, 11), 8), k = 1, size(b))], shape(b))
  c = 0
  call multiply(a(:70, :), b, c)
  call multiply(a(::2, :), b, c)
  print *, c
end program
