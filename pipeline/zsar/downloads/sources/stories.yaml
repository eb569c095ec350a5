title: Stories, class descriptions by Gowda and Sevilla-Lara
page: https://github.com/kini5gowda/Stories
url: https://raw.githubusercontent.com/kini5gowda/Stories/326d45771b1bdd94b7de134e61d60d883f944cf3/Stories.zip
