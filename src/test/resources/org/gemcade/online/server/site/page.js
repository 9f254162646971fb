document.title += ', whose script is long enough to be worth compressing';
