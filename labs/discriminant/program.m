% The method of discriminant functions. A script that needs no toolbox.
x = data.x; y = data.y; k = size(x, 2); n = [sum(y == 0), sum(y == 1)];
tidy = @(u) round(u * 1e9) / 1e9;  % values of G that agree this far are equal
is_second = @(g, p, M) (p - g) / (M(1) - M(2)) > 5e-10 + 2e-15 * abs(p / (M(1) - M(2)));

% Means, variances, correlations and their significance in each class.
m = zeros(2, k); d = zeros(2, k); r = cell(1, 2); significant = cell(1, 2);
zeroed = cell(1, 2); whole = cell(1, 2);
for c = 1:2
  group = x(y == c - 1, :);
  m(c, :) = group(1, :) + mean(group - group(1, :), 1);
  d(c, :) = sum((group - m(c, :)) .^ 2, 1) / (n(c) - 1);
  sd = sqrt(d(c, :));
  z = (group - m(c, :)) ./ sd;
  r{c} = z' * z / (n(c) - 1);
  known = r{c}; known(isnan(known)) = 0; known = max(min(known, 1), -1);
  significant{c} = false(k);
  if n(c) > 2  % the two-sided p-value of Student's statistic
    significant{c} = betainc(1 - known .^ 2, (n(c) - 2) / 2, 0.5) < data.alpha & ~eye(k);
  end
  kept = strcmp(data.correlations, 'all') | eye(k) ...
       | (strcmp(data.correlations, 'significant') & significant{c});
  whole{c} = known .* (sd' * sd);
  zeroed{c} = whole{c} .* kept;
end
w = [1, 1];
if strcmp(data.matrix, 'pooled'), w = (n - 1) / (sum(n) - 2); end
difference = (m(1, :) - m(2, :))';
difference(abs(difference) <= max(4e-15 * abs(m) + 1e-12 * sqrt(d))') = 0;

% Each pass trains on a list of feature sets: first all features, then the selection's.
sets = {1:k}; stage = 'all'; best = [];
while ~isempty(sets)
  leader = [];
  for i = 1:numel(sets)
    f = sets{i}; b = [];
    if ~any(difference(f)), continue, end
    for attempt = 1:2  % if zeroing breaks the matrices, keep all correlations
      if attempt == 1, s = zeroed; else, s = whole; end
      S = w(1) * s{1}(f, f) + w(2) * s{2}(f, f); sd = sqrt(diag(S));
      if ~all(sd) || min(eig(S ./ (sd * sd'))) < 1e-10, b = []; continue, end
      b = ((S ./ (sd * sd')) \ (difference(f) ./ sd)) ./ sd;
      D = [b' * s{1}(f, f) * b, b' * s{2}(f, f) * b];
      D(abs(D) <= 1e-10 * sum(abs(D))) = 0;
      if min(D) > 0, break, end
    end
    if isempty(b), continue, end

    % The errors between every two neighbouring values of G, from M2 (0) to M1 (1).
    g = x(:, f) * b; M = (m(:, f) * b)';
    u = tidy((g - M(2)) / (M(1) - M(2)));
    cuts = unique([0; 1; min(max(u, 0), 1)])';
    errors = arrayfun(@(p) sum((u < p) ~= y), cuts(2:end));
    ends = reshape(cuts(diff([0, errors == min(errors), 0]) ~= 0), 2, []);
    widths = diff(ends);
    interval = M(2) + ends(:, find(widths > max(widths) - 3e-9, 1))' * (M(1) - M(2));

    % Fewer errors, then fewer features, a larger criterion, table order.
    J = str2double(sprintf('%.9g', (M(1) - M(2)) ^ 2 / sum(D)));
    merit = [min(errors), numel(f), -J, f, zeros(1, k - numel(f))];
    trial = struct('f', f, 'b', b', 'g', g, 'M', M, 'D', D, 'interval', interval, 'merit', merit);
    if isempty(leader) || ~issorted([leader.merit; merit], 'rows'), leader = trial; end
  end

  if strcmp(stage, 'all')
    assert(~isempty(leader), 'The features are linearly dependent.');
    whole_set = leader; stage = data.selection; count = 0; current = [];
    if any(strcmp(stage, {'del', 'none'})), best = leader; current = 1:k; end
  elseif isempty(leader)
    current = []; if ~strcmp(stage, 'exhaustive'), count = k; end
  else
    current = leader.f;
    if isempty(best) || ~issorted([best.merit; leader.merit], 'rows'), best = leader; end
  end
  count = count + 1; sets = {};
  if strcmp(stage, 'add-del') && count > k, stage = 'del'; current = best.f; end
  if strcmp(stage, 'del') && numel(current) > 1
    sets = arrayfun(@(i) setdiff(current, i), current, 'UniformOutput', false);
  elseif strcmp(stage, 'exhaustive') && count <= k
    sets = num2cell(nchoosek(1:k, count), 2);
  elseif strncmp(stage, 'add', 3) && count <= k
    sets = arrayfun(@(i) sort([current, i]), setdiff(1:k, current), 'UniformOutput', false);
  end
end

% The assigned search for the threshold, on all features.
errors_at = @(p) sum(is_second(whole_set.g, p, whole_set.M) ~= y);
a = whole_set.M(2); b = whole_set.M(1);
if strcmp(data.search_method, 'grid')
  points = linspace(a, b, 21);
  [~, i] = min(arrayfun(errors_at, points)); found = points(i);
else
  F = [1, 2];
  while numel(F) < 22, F(end + 1) = F(end) + F(end - 1); end
  for i = 20:-1:1
    switch data.search_method
      case 'golden', q = (3 - sqrt(5)) / 2;
      case 'dichotomy', q = 0.49;
      case 'fibonacci', q = F(i) / F(i + 2);
    end
    left = a + q * (b - a); right = b - q * (b - a);
    if errors_at(left) <= errors_at(right), b = right; else, a = left; end
  end
  found = (a + b) / 2;
end

second = is_second(data.control(:, best.f) * best.b', mean(best.interval), best.M);
words = {'no', 'yes'}; flags = [significant{1}; significant{2}];
results = {
  'means', m; 'variances', d; 'correlations', [r{1}; r{2}]
  'significant', reshape(words(flags + 1), size(flags))
  'coefficients', whole_set.b; 'g_means', whole_set.M; 'g_variances', whole_set.D
  'search_threshold', found; 'threshold_interval', whole_set.interval
  'threshold', mean(whole_set.interval); 'errors', whole_set.merit(1)
  'selected', data.features(best.f); 'selected_coefficients', best.b
  'selected_g_means', best.M; 'selected_g_variances', best.D
  'selected_threshold', mean(best.interval); 'selected_errors', best.merit(1)
  'control_classes', data.classes(second' + 1)};
for i = 1:size(results, 1)
  name = results{i, 1}; value = results{i, 2};
  if isnumeric(value)
    value = arrayfun(@(v) sprintf('%.6g', v + 0), value, 'UniformOutput', false);
    value = strrep(value, 'NaN', 'none');
  end
  if isempty(value), value = {'none'}; end
  for row = 1:size(value, 1)
    fprintf('%-23s', name); fprintf(' %11s', value{row, :}); fprintf('\n'); name = '';
  end
end
