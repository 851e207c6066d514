// Tells a guest to use another browser, if page.js couldn't start. It must run in the oldest.

addEventListener("load", function () {
  if (document.body.id === "playing") return;
  var request = new XMLHttpRequest();
  request.onload = function () {
    var words = JSON.parse(request.responseText);
    document.getElementById("notice-title").textContent = words.wrong_browser;
    document.getElementById("notice-detail").textContent = words.wrong_browser_detail;
    document.getElementById("address").textContent = location.host + location.pathname;
  };
  request.open("GET", "/page/words.json?language=" + encodeURIComponent(navigator.language));
  request.send();
});
