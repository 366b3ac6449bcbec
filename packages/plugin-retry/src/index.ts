export { type FailedAttempt, type RetryOptions, RetryPlugin } from './retry-plugin'
