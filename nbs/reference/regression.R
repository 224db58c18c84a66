# Rscript regression.R, in this folder, writes regression.json: the values of R's survival package
# that the chapters on Cox and accelerated failure time models are checked against.
library(survival)
control <- coxph.control(eps = 1e-12, toler.chol = 1e-14, iter.max = 50)

# The NCCTG lung cancer study, with made-up entry times and frequencies for the cases that need them.
d <- na.omit(lung[c("time", "status", "age", "sex", "ph.ecog", "inst")])
d <- with(d, data.frame(time, event = status - 1, age, sex, ecog = ph.ecog, inst))
d$month <- ceiling(d$time / 30)
d$entry <- floor(d$month * (seq_len(nrow(d)) %% 3) / 4)
d$weight <- 1 + d$inst %% 3
# A frequency stands for copies; each copy of an institution is a cluster of its own.
copies <- d[rep(seq_len(nrow(d)), d$weight), ]
copies$inst <- paste(copies$inst, sequence(d$weight))

cox <- function(data, y, ties) {
  fit <- coxph(y ~ age + sex + ecog, data, ties = ties, cluster = inst, control = control, model = TRUE)
  curve <- survfit(fit, data.frame(age = 0, sex = 0, ecog = 0), se.fit = FALSE)
  list(coef = coef(fit), se = sqrt(diag(fit$naive.var)), robust_se = sqrt(diag(fit$var)),
       log_likelihood = fit$loglik[2], baseline = curve$cumhaz[curve$n.event > 0])
}
both <- function(data, y) list(efron = cox(data, y, "efron"), breslow = cox(data, y, "breslow"))
aft <- function(dist) {
  fit <- survreg(Surv(time, event) ~ age + sex + ecog, d, dist = dist, cluster = inst, rel.tolerance = 1e-13)
  list(coef = coef(fit), scale = fit$scale, se = sqrt(diag(fit$naive.var))[2:4],
       robust_se = sqrt(diag(fit$var))[2:4], log_likelihood = fit$loglik[2], aic = AIC(fit))
}
jsonlite::write_json(list(
  lung = as.list(d),
  cox = both(d, Surv(d$time, d$event)),
  cox_entry_weight = both(copies, Surv(copies$entry, copies$month, copies$event)),
  aft = sapply(c("exponential", "weibull", "lognormal"), aft, simplify = FALSE)
), "regression.json", digits = 11, auto_unbox = TRUE)
