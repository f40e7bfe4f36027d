! RUN: flang -O2 -march=haswell -c -o /dev/null -fpass-plugin=%plugin -Rpass=hedra %s 2>&1 | FileCheck %s
! REQUIRES: x86_64
subroutine update(n, alpha, a, c)
  real(8) :: alpha, a(n, n), c(n, n)
  ! CHECK: [[#@LINE+1]]:{{.*}} optimized: {{.*}}register tile
  do j = 1, n
    do k = 1, n
      if (a(j, k) /= 0) then
        do i = j, n
          c(i, j) = c(i, j) + (alpha * a(j, k)) * a(i, k)
        end do
      end if
    end do
  end do
end subroutine
