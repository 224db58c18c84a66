# Reference values for 02_nonparametric.ipynb. Run in this folder: Rscript nonparametric.R
library(survival)
library(prodlim)
set.seed(1)
n <- 60
data <- data.frame(entry = sample(0:4, n, TRUE, c(6, 1, 1, 1, 1)), event = sample(0:2, n, TRUE), weight = sample(1:3, n, TRUE))
data$duration <- data$entry + 1 + rgeom(n, 0.15)
rows <- data[rep(1:n, data$weight), ]  # weights are frequencies
times <- c(1, 2, 4, 6.5, 9, 14)

km <- summary(survfit(Surv(entry, duration, event > 0) ~ 1, rows, conf.type = "log-log"), times)
aj <- summary(survfit(Surv(entry, duration, factor(event)) ~ 1, rows, id = seq_len(nrow(rows))), times)
# survfit's error for an incidence is a jackknife's; prodlim's is the delta method's.
delta <- prodlim(Hist(duration, event, entry = entry) ~ 1, rows)
jsonlite::write_json(list(
  data = as.list(data), times = times,
  survival = km$surv, survival_error = km$std.err, lower = km$lower, upper = km$upper,
  hazard = km$cumhaz, hazard_error = km$std.chaz,
  incidence = aj$pstate[, 2], incidence_error = delta$se.cuminc[[1]][findInterval(times, delta$time)]
), "nonparametric.json", digits = 12)
