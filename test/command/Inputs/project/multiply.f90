subroutine multiply(n, c, a, b)
  real :: c(n, n), a(n, n), b(n, n)
  do i = 1, n; do j = 1, n; do k = 1, n
    c(i, j) = c(i, j) + a(i, k) * b(k, j)
  end do; end do; end do
end subroutine
