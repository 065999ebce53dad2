# No native speaker has proofread this file.
"{} needs {} lists of 1 to {} cells": "{0} به {1} فهرست نیاز دارد، هر کدام با ۱ تا {2} خانه"
"write one list for each hunter: {}": "برای هر شکارچی یک فهرست بنویسید: {0}"
"life is {}, which is above max-life, {}": life برابر {0} است و از max-life، یعنی {1}، بیشتر است
"with {} players, life is {}, which is above max-life, {}": با {0} بازیکن، life برابر {1} است و از max-life، یعنی {2}، بیشتر است
"lower life or raise max-life": life را کم کنید یا max-life را زیاد کنید
"unknown tile {} at {}": کاشی {0} در {1} ناشناخته است
"say which side the wall is on: {}, {}, {} or {}": "بگویید دیوار در کدام طرف است: {0}، {1}، {2} یا {3}"

# Records
"the vampire may not start on the rim, at {}": خون‌آشام نمی‌تواند از خانهٔ {0} در لبهٔ صفحه شروع کند
